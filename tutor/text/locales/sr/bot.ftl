bot-error-not-a-view = Ovde treba pogled jednog igrača, a ne { $typed }. Prosledi deal.view(deal.turn).
bot-error-deal-over = Deljenje je završeno, pa nema poteza za izbor.
bot-error-not-to-move = Ovo je pogled sa mesta { $own }, a na potezu je mesto { $turn }. Prosledi deal.view(deal.turn).
bot-error-not-a-bot = { $typed } nije igrač. Prosledi „beginner“, „club“, „expert“ ili objekat sa metodom choose(view).
bot-error-not-an-event = { $typed } nije nešto što može da se traži. Prosledi funkciju koja prima deljenje ili jedno od ovoga: { $choices }.
bot-error-no-decision = Potez { $typed } u ovom deljenju nije bio izbor, pa nema šta da se analizira.
bot-error-not-batched = simulate ne može da igra kao „{ $typed }“. Prosledi bot="club", ili bot=None za nasumičnu igru. duel i find_deals primaju svakog igrača.
bot-error-no-event = „{ $typed }“ se ne dešava u ovom deljenju.
bot-error-too-large = Ova pozicija je prevelika za rešavanje: granica broja pozicija ({ $limit }) nije bila dovoljna. Odigraj prvo još nekoliko poteza ili podeli manje karata. Kad je u svim rukama najviše { $cards } karata, odgovor uvek postoji.
