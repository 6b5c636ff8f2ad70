## The verdict

referee-winner =
    { $you ->
        [yes] Pobeđuješ kartom { $card }.
       *[no] Pobeđuje { $name } kartom { $card }.
    }
referee-start = Na početku štiha okrenuta karta je { $card }: adut je { $trump }.
referee-start-joker = Na početku štiha okrenut je džoker ({ $card }): nema aduta.
referee-written = Ovo se oslanja samo na pisana pravila.
referee-rulings =
    { $count ->
        [1] Pisana pravila ovde ne kažu sve, pa se ovo oslanja na naše tumačenje: { $rules }.
       *[other] Pisana pravila ovde ne kažu sve, pa se ovo oslanja na naša tumačenja: { $rules }.
    }
referee-rival = Uz { $readings }, štih bi nosila druga karta: { $owned }.
referee-reading-promotion =
    { $rival ->
        [yes] kućno pravilo „{ $option }“ za odbačenu kartu čija boja postane adut
       *[no] uobičajeno pravilo „{ $option }“ za odbačenu kartu čija boja postane adut
    }
referee-reading-old-trumps =
    { $rival ->
        [yes] kućno pravilo „{ $option }“ za ranije adute posle okretanja
       *[no] uobičajeno pravilo „{ $option }“ za ranije adute posle okretanja
    }
referee-reading-ties =
    { $rival ->
        [yes] kućno pravilo „{ $option }“ za identične karte
       *[no] uobičajeno pravilo „{ $option }“ za identične karte
    }
referee-legal = Da, karta { $card } je dozvoljena.
referee-illegal = Ne, karta { $card } nije dozvoljena.
referee-any-lead = Može se poći bilo kojom kartom.

## Tricks that cannot be judged as given

referee-error-trick-size = U igri { $game } štih ima po jednu kartu od svakog igrača (od { $least } do { $most }), a ovde ih ima { $count }. Navedi ih redom kojim su odigrane.
referee-error-trick-full = Sa spornom kartom štih bi imao više karata nego što može biti igrača ({ $most }). Navedi samo one odigrane pre nje.
referee-error-first-due = Nedostaje prva okrenuta karta. Navedi kartu koja je bila okrenuta na početku štiha.
referee-error-flip-due = Posle { $number }. odigrane karte ({ $card }) okreće se sledeća. Dodaj je među okrenute karte ili navedi da je talon prazan.
referee-error-place-due = { $number }. odigrana karta ({ $card }) bliznakinja je okrenute karte, pa sledi zamena. Dodaj stavljenu kartu među okrenute ili navedi da je umesto zamene okrenuta sledeća.
referee-error-turn-up-spare = Nijedna odigrana karta ne okreće kartu { $card }: to rade samo džoker i bliznakinja okrenute karte. Ukloni je ili proveri odigrane karte.
referee-error-not-in-hand = Karte { $card } nema u ovoj ruci. Navedi ruku kakva je bila pre nego što je karta odigrana.
referee-error-no-deal = Nismo našli deljenje u kom se ovaj štih igra baš ovako. Sastavi ga u uređivaču, zajedno sa prethodnim štihovima.
