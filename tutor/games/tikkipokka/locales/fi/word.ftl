word-game-tikkipokka = Tikkipokka
word-combination =
    { $name ->
        [pair] pari
        [two-pair] kaksi paria
        [three-of-a-kind] kolmoset
        [straight] suora
        [flush] väri
        [full-house] täyskäsi
        [four-of-a-kind] neloset
        [straight-flush] värisuora
       *[high-card] hai
    }
word-keep = pidä { $cards }
word-keep-none = vaihda kaikki
