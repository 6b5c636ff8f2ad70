bot-error-not-a-view = Tähän tarvitaan yhden pelaajan näkymä, ei { $typed }. Anna deal.view(deal.turn).
bot-error-deal-over = Jako on päättynyt, joten siirtoa ei voi valita.
bot-error-not-to-move = Tämä on paikan { $own } näkymä, mutta vuorossa on paikka { $turn }. Anna deal.view(deal.turn).
bot-error-not-a-bot = { $typed } ei ole pelaaja. Anna ”beginner”, ”club”, ”expert” tai olio, jolla on metodi choose(view).
bot-error-not-an-event = { $typed } ei kelpaa hakuehdoksi. Anna funktio, joka ottaa jaon, tai jokin näistä: { $choices }.
bot-error-no-decision = Tämän jaon siirto { $typed } ei ollut valinta, joten siinä ei ole arvioitavaa.
bot-error-not-batched = simulate ei osaa pelata pelaajana ”{ $typed }”. Anna bot="club" tai satunnaista peliä varten bot=None. duel ja find_deals hyväksyvät minkä tahansa pelaajan.
bot-error-no-event = ”{ $typed }” ei tapahdu tässä jaossa.
bot-error-too-large = Tämä tilanne on liian suuri ratkaistavaksi: { $limit } tilannetta ei riittänyt. Pelaa ensin muutama siirto lisää tai jaa vähemmän kortteja. Vastaus saadaan aina, kun käsissä on yhteensä enintään { $cards } korttia.
