word-game-flipswitch = Flip-Switch-euchre
word-bid = lupaus { $tricks }
word-switch = vaihto: { $cards }
word-flip = kääntö
word-benny = Benny
word-clown = Klovni
word-joker-name =
    { $joker ->
        [BENNY] Benny, musta jokeri
       *[CLOWN] Klovni, punainen jokeri
    }
