word-game-tikkipokka = Tikkipokka
word-combination =
    { $name ->
        [pair] par
        [two-pair] dva para
        [three-of-a-kind] triling
        [straight] kenta
        [flush] fleš
        [full-house] ful
        [four-of-a-kind] poker
        [straight-flush] kenta u boji
       *[high-card] visoka karta
    }
word-keep = zadrži { $cards }
word-keep-none = zameni sve
