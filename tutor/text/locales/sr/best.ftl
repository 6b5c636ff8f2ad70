best-play = Najbolja igra
best-thinking = Proveravam sve varijante…
best-quoted = „{ $move }“
best-sure-of = sigurno { $amount }
best-estimated = procena { $amount }
best-top = najbolje
best-verdict =
    { $you ->
        [yes] Kad se vide sve karte, uz { $moves } sigurno imaš { $amount }.
       *[no] Kad se vide sve karte, { $name } uz { $moves } sigurno ima { $amount }.
    }
best-all-alike =
    { $you ->
        [yes] Kad se vide sve karte, uz svaki izbor sigurno imaš { $amount }.
       *[no] Kad se vide sve karte, { $name } uz svaki izbor sigurno ima { $amount }.
    }
best-swing =
    { $you ->
        [yes] Posle poteza { $move } sigurno imaš samo { $left }, a ne { $best }.
       *[no] Posle poteza { $move } { $name } sigurno ima samo { $left }, a ne { $best }.
    }
best-estimate =
    { $you ->
        [yes] Procena trenera: najbolje ti je { $moves }.
       *[no] Procena trenera: { $name } najbolje prolazi uz { $moves }.
    }
best-too-large = Ova pozicija je prevelika za tačan račun. Probaj kasniji potez.
best-closed = Na potezu je drugi igrač. Otvori karte da vidiš njegovu najbolju igru.
best-about-sure = Sigurno čak i ako se svi ostali udruže. Trener vidi samo jednu ruku, pa može da proceni drugačije. Izaberi potez ovde da ga vidiš odigranog do kraja.
best-about-estimate = Preveliko za tačan račun. Ovo su prosečni rezultati, prema onome što ovaj igrač vidi.
best-proof = Ova varijanta je najbolja igra obe strane, a ne ono što se desilo u deljenju.
best-back = Nazad na deljenje
best-points =
    { $value } { $count ->
        [one] bod
        [few] boda
       *[other] bodova
    }
best-tricks =
    { $value } { $count ->
        [one] štih
        [few] štiha
       *[other] štihova
    }
best-advised = Bez gledanja u tuđe karte, trener procenjuje da je najbolje { $move }.
