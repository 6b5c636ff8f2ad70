table-drew = zamena { $count }
table-exchanging = Zamena karata
table-trophy = nosi poslednji štih
table-gold = u pobedničkoj kombinaciji
table-tikki-points = poslednji štih +{ $points }
table-showdown = Karte i bodovi
