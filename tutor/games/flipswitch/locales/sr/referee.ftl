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
