bot-error-not-a-view = Tähän tarvitaan yhden pelaajan näkymä, ei { $typed }. Anna deal.view(deal.turn).
bot-error-deal-over = Jako on päättynyt, joten siirtoa ei voi valita.
bot-error-not-to-move = Tämä on paikan { $own } näkymä, mutta vuorossa on paikka { $turn }. Anna deal.view(deal.turn).
bot-error-not-a-bot = { $typed } ei ole pelaaja. Anna ”beginner”, ”club”, ”expert” tai olio, jolla on metodi choose(view).
bot-error-not-an-event = { $typed } ei kelpaa hakuehdoksi. Anna funktio, joka ottaa jaon, tai jokin näistä: { $choices }.
bot-error-no-decision = Tämän jaon siirto { $typed } ei ollut valinta, joten siinä ei ole arvioitavaa.
