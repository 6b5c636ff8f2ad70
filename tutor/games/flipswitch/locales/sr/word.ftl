word-game-flipswitch = Flip-svič juker
word-bid = prognoza { $tricks }
word-switch = zamena: { $cards }
word-flip = okretanje
word-benny = Beni
word-clown = Klovn
word-joker-name =
    { $joker ->
        [BENNY] Beni, crni džoker
       *[CLOWN] Klovn, crveni džoker
    }
