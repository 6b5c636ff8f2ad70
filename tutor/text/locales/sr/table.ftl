table-label = Sto za karte
table-turn-up = Okrenuta karta
table-trick = Štih
table-last-trick = Prošli štih
table-to-act = na potezu
table-stock = Talon: { $count }
table-stock-next = Sledeće na talonu
table-trump = Adut
table-no-trump = Bez aduta
table-ranking = Aduti, od najjačeg
table-hand-of = Ruka: { $name }
table-empty-place = Prazno mesto
table-hidden-cards =
    { $count ->
        [one] { $count } skrivena karta
        [few] { $count } skrivene karte
       *[other] { $count } skrivenih karata
    }
table-right = Desni
table-right-spoken = desni bauer
table-left = Levi
table-left-spoken = levi bauer
table-is-trump = Adut
table-is-trump-spoken = adut
table-old-trump = Adut
table-old-trump-spoken = više nije adut
table-barred = Ispala
table-barred-spoken = više ne može da nosi
table-twin = Blizanac
table-twin-spoken = bliznakinja okrenute karte
table-playable = može da se odigra
table-not-playable = ne može da se odigra
table-hinted = predlog
table-keep = Ostaje
table-winning = vodi
table-wins = nosi
table-led = prva
table-won = štihovi { $won }
table-won-of-bid = štihovi { $won }/{ $bid }
table-bid = prognoza { $bid }
table-drew = zamena { $count }
table-total = Ukupno: { $total }
table-points = Bodovi: { $points }
table-round = Štih { $number } od { $count }
table-round-prize = Boduje se samo poslednji
table-exchanging = Zamena karata
table-trophy = nosi poslednji štih
table-gold = u pobedničkoj kombinaciji
table-tikki-points = poslednji štih +{ $points }
table-showdown = Karte i bodovi
table-ask-bid = Koliko štihova ćeš odneti?
table-bid-button = Prognoza { $tricks }
table-ask-play = Na potezu si: odigraj kartu
table-ask-switch = Izaberi novu okrenutu kartu
table-ask-keep = Označi karte koje ostaju
table-flip-instead = Ipak okreni
table-exchange =
    { $count ->
        [0] Ne menjaj ništa
        [one] Zameni { $count } kartu
        [few] Zameni { $count } karte
       *[other] Zameni { $count } karata
    }
table-turn-of = Na potezu: { $name }
table-next = Sledi
table-coming = sledi
