word-game-flipswitch = Flip-Switch Euchre
word-bid = bid { $tricks }
word-switch = switch { $cards }
word-flip = flip
word-benny = Benny
word-clown = Clown
word-joker-name =
    { $joker ->
        [BENNY] Benny, black joker
       *[CLOWN] Clown, red joker
    }
