referee-who-won-flipswitch = Ko nosi ovaj štih?
referee-next-flipswitch = Sledeći štih
referee-typed-flipswitch = Jedna ili više, uz okrenute karte po redu: 9H AC KH 9H QS
referee-start = Na početku štiha okrenuta karta je { $card }: adut je { $trump }.
referee-start-joker = Na početku štiha okrenut je džoker ({ $card }): nema aduta.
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
referee-error-turn-up-spare = Nijedna odigrana karta ne okreće kartu { $card }: to rade samo džoker i bliznakinja okrenute karte. Ukloni je ili proveri odigrane karte.
referee-error-no-deal = Nismo našli deljenje u kom se ovaj štih igra baš ovako. Sastavi ga u uređivaču, zajedno sa prethodnim štihovima.
referee-error-first-due = Nedostaje prva okrenuta karta. Navedi kartu koja je bila okrenuta na početku štiha.
referee-error-flip-due = Posle { $number }. odigrane karte ({ $card }) okreće se sledeća. Dodaj je među okrenute karte ili navedi da je talon prazan.
referee-error-place-due = { $number }. odigrana karta ({ $card }) bliznakinja je okrenute karte, pa sledi zamena. Dodaj stavljenu kartu među okrenute ili navedi da je umesto zamene okrenuta sledeća.
referee-ask-first = Koja karta je bila okrenuta na početku štiha?
referee-ask-flip = { $card } okreće sledeću kartu. Koja je okrenuta?
referee-ask-place = Izlaz bliznakinjom znači zamenu. Koja karta je stavljena?
referee-flipped = Okrenuta je sledeća karta
referee-ran-out = Talon je prazan
