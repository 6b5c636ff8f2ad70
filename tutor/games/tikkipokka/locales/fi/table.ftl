table-drew = vaihto { $count }
table-exchanging = Vaihto
table-trophy = voitti tikin
table-gold = osa voittavaa yhdistelmää
table-tikki-points = tikki +{ $points }
table-showdown = Kortit ja pisteet
table-round = Korttikierros { $number } / { $count }
table-keep = Pidä
table-ask-exchange = Merkitse pidettävät kortit
table-exchange =
    { $count ->
        [0] Älä vaihda mitään
        [one] Vaihda { $count } kortti
       *[other] Vaihda { $count } korttia
    }
table-hands-told = Pokerikädet
