table-drew = zamena { $count }
table-exchanging = Zamena karata
table-trophy = nosi poslednji štih
table-gold = u pobedničkoj kombinaciji
table-tikki-points = poslednji štih +{ $points }
table-showdown = Karte i bodovi
table-round = Štih { $number } od { $count }
table-keep = Ostaje
table-ask-exchange = Označi karte koje ostaju
table-exchange =
    { $count ->
        [0] Ne menjaj ništa
        [one] Zameni { $count } kartu
        [few] Zameni { $count } karte
       *[other] Zameni { $count } karata
    }
table-hands-told = Poker ruke
