best-play = Paras peli
best-thinking = Kokeillaan kaikkia muunnelmia…
best-quoted = ”{ $move }”
best-sure-of = varmasti { $amount }
best-estimated = arvio { $amount }
best-top = paras
best-verdict =
    { $you ->
        [yes] Kun kaikki kortit näkyvät, paras siirtosi on { $moves }: varma tulos on { $amount }.
       *[no] { $name }: kun kaikki kortit näkyvät, paras siirto on { $moves }, ja varma tulos on { $amount }.
    }
best-all-alike =
    { $you ->
        [yes] Kun kaikki kortit näkyvät, varma tulos on { $amount }, valitsetpa mitä tahansa.
       *[no] Kun kaikki kortit näkyvät, varma tulos on { $amount }, valitsipa { $name } mitä tahansa.
    }
best-swing =
    { $you ->
        [yes] Siirron { $move } jälkeen varma tuloksesi on vain { $left } eikä { $best }.
       *[no] { $name }: siirron { $move } jälkeen varma tulos on vain { $left } eikä { $best }.
    }
best-estimate =
    { $you ->
        [yes] Valmentajan arvio: paras siirtosi on { $moves }.
       *[no] Valmentajan arvio: { $name } pärjää parhaiten siirrolla { $moves }.
    }
best-too-large = Tämä tilanne on liian laaja laskettavaksi. Kokeile myöhempää siirtoa.
best-closed = Vuorossa on toinen pelaaja. Avaa kädet, niin näet hänen parhaan siirtonsa.
best-about-sure = Varma, vaikka muut liittoutuisivat. Valmentaja näkee vain yhden käden, joten sen arvio voi olla toinen. Valitse tästä siirto, niin se pelataan loppuun.
best-about-estimate = Liian laaja laskettavaksi tarkasti. Nämä ovat keskimääräisiä tuloksia sen mukaan, mitä tämä pelaaja näkee.
best-proof = Tämä muunnelma on kummankin puolen parasta peliä, ei jaon todellinen kulku.
best-back = Takaisin jakoon
best-points =
    { $value } { $count ->
        [one] piste
       *[other] pistettä
    }
best-tricks =
    { $value } { $count ->
        [one] tikki
       *[other] tikkiä
    }
best-advised = Muita käsiä näkemättä valmentaja arvioi parhaaksi siirron { $move }.
