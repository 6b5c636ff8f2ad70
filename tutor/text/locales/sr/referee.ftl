## The verdict

referee-winner =
    { $you ->
        [yes] Pobeđuješ kartom { $card }.
       *[no] Pobeđuje { $name } kartom { $card }.
    }
referee-written = Ovo se oslanja samo na pisana pravila.
referee-rulings =
    { $count ->
        [1] Pisana pravila ovde ne kažu sve, pa se ovo oslanja na naše tumačenje: { $rules }.
       *[other] Pisana pravila ovde ne kažu sve, pa se ovo oslanja na naša tumačenja: { $rules }.
    }
referee-legal = Da, karta { $card } je dozvoljena.
referee-illegal = Ne, karta { $card } nije dozvoljena.
referee-any-lead = Može se poći bilo kojom kartom.

## Tricks that cannot be judged as given

referee-error-trick-size = U igri { $game } štih ima po jednu kartu od svakog igrača (od { $least } do { $most }), a ovde ih ima { $count }. Navedi ih redom kojim su odigrane.
referee-error-trick-full = Sa spornom kartom štih bi imao više karata nego što može biti igrača ({ $most }). Navedi samo one odigrane pre nje.
referee-error-not-in-hand = Karte { $card } nema u ovoj ruci. Navedi ruku kakva je bila pre nego što je karta odigrana.
## The screen

referee-question = Šta treba presuditi?
referee-was-legal = Da li sme ta karta?
referee-ask-lead-winner = Koja karta je odigrana prva?
referee-ask-lead-legal = Prvo karte pre sporne. Koja je odigrana prva?
referee-ask-play-winner = Koju kartu igra { $name }?
referee-ask-play-legal = Da li je pre sporne odigrana još neka karta?
referee-ask-card = Koja karta je sporna?
referee-ask-hand = Koje su još karte bile u toj ruci?
referee-done-winner = To je sve: ko nosi?
referee-done-legal = Sada sporna karta
referee-judge = To je sve: presudi
referee-again = Ispočetka
referee-go-on = Nastavi ovaj štih
referee-palette = Karte za izbor
referee-turn-up = Okrenuta
referee-hand = Ruka
referee-mark-asked = sporna
referee-mark-legal = sme
referee-mark-illegal = ne sme
referee-type = Ukucaj karte
referee-enter = Dodaj
referee-error-one-too-many = Svi igrači su već odigrali pre karte { $card }. Ukloni je ili proveri karte pre nje.
referee-quoted = „{ $title }“
referee-stock-empty = Talon prazan
referee-restock = U talonu ipak ima karata
referee-numbering = Igrači se broje po redu igre: igrač 1 je odigrao prvu kartu.
referee-who-led = Ko polazi u ovom štihu?
