## The verdict

referee-winner =
    { $you ->
        [yes] Sinä voitat kortilla { $card }.
       *[no] { $name } voittaa kortilla { $card }.
    }
referee-written = Ratkaisu perustuu pelkästään kirjoitettuihin sääntöihin.
referee-rulings =
    { $count ->
        [1] Kirjoitetut säännöt eivät kerro tästä kaikkea, joten ratkaisu perustuu omaan tulkintaamme: { $rules }.
       *[other] Kirjoitetut säännöt eivät kerro tästä kaikkea, joten ratkaisu perustuu omiin tulkintoihimme: { $rules }.
    }
referee-legal = Kyllä, { $card } on sallittu.
referee-illegal = Ei, { $card } ei ole sallittu.
referee-any-lead = Aloittaa saa millä tahansa kortilla.

## Tricks that cannot be judged as given

referee-error-trick-size = Pelissä { $game } kierrokselle pelataan { $least }–{ $most } korttia, yksi kultakin pelaajalta, mutta tässä niitä on { $count }. Anna kortit pelijärjestyksessä.
referee-error-trick-full = Kysytyn kortin kanssa kierroksella olisi yli { $most } korttia. Anna vain ennen sitä pelatut kortit.
referee-error-not-in-hand = { $card } ei ole tässä kädessä. Anna käsi sellaisena kuin se oli juuri ennen kortin pelaamista.
## The screen

referee-question = Mikä pitää ratkaista?
referee-was-legal = Oliko kortti sallittu?
referee-ask-lead-winner = Millä kortilla aloitettiin?
referee-ask-lead-legal = Ensin kiistanalaista edeltävät kortit. Millä aloitettiin?
referee-ask-play-winner = Minkä kortin { $name } pelasi?
referee-ask-play-legal = Pelattiinko ennen kiistanalaista vielä jokin kortti?
referee-ask-card = Mikä kortti on kiistanalainen?
referee-ask-hand = Mitä muita kortteja kädessä oli?
referee-done-winner = Valmis: kuka voitti?
referee-done-legal = Nyt kiistanalainen kortti
referee-judge = Valmis: ratkaise
referee-again = Alusta
referee-go-on = Jatka tästä
referee-palette = Valittavat kortit
referee-turn-up = Käännetty
referee-hand = Käsi
referee-mark-asked = kiista
referee-mark-legal = sallittu
referee-mark-illegal = kielletty
referee-type = Kirjoita kortit
referee-enter = Lisää
referee-error-one-too-many = Kaikki ovat pelanneet jo ennen korttia { $card }. Poista se tai tarkista sitä edeltävät kortit.
referee-quoted = ”{ $title }”
referee-stock-empty = Pakka tyhjä
referee-restock = Pakassa on sittenkin kortteja
referee-numbering = Pelaajat lasketaan pelijärjestyksessä: pelaaja 1 pelasi ensimmäisen kortin.
referee-who-led = Kuka aloitti?
