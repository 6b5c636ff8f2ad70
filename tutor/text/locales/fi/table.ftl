table-label = Pelipöytä
table-turn-up = Käännetty kortti
table-trick = Pöydässä
table-last-trick = Edelliset kortit
table-to-act = vuorossa
table-stock = Pakka: { $count }
table-stock-next = Seuraavina pakassa
table-trump = Valtti
table-no-trump = Ei valttia
table-ranking = Valtit parhaasta alkaen
table-hand-of = Käsi: { $name }
table-empty-place = Tyhjä paikka
table-hidden-cards =
    { $count ->
        [one] { $count } piilotettu kortti
       *[other] { $count } piilotettua korttia
    }
table-right = Oikea
table-right-spoken = oikea bower
table-left = Vasen
table-left-spoken = vasen bower
table-is-trump = Valtti
table-is-trump-spoken = valtti
table-old-trump = Valtti
table-old-trump-spoken = ei enää valtti
table-barred = Ulkona
table-barred-spoken = ei voi enää voittaa
table-twin = Kaksonen
table-twin-spoken = käännetyn kortin kaksonen
table-playable = pelattavissa
table-not-playable = ei pelattavissa
table-hinted = ehdotettu
table-keep = Pidä
table-winning = johtaa
table-wins = voittaa
table-led = aloitus
table-won = voitot { $won }
table-won-of-bid = tikit { $won } / { $bid }
table-bid = lupaus { $bid }
table-drew = vaihto { $count }
table-total = Yhteensä: { $total }
table-points = Pisteet: { $points }
table-round = Korttikierros { $number } / { $count }
table-round-prize = Vain viimeinen tuo pisteitä
table-exchanging = Vaihto
table-trophy = voitti tikin
table-gold = osa voittavaa yhdistelmää
table-tikki-points = tikki +{ $points }
table-showdown = Kortit ja pisteet
table-ask-bid = Montako tikkiä lupaat?
table-bid-button = Lupaa { $tricks }
table-ask-play = Sinun vuorosi: pelaa kortti
table-ask-switch = Valitse uusi käännetty kortti
table-ask-keep = Merkitse pidettävät kortit
table-flip-instead = Käännä pakasta
table-exchange =
    { $count ->
        [0] Älä vaihda mitään
        [one] Vaihda { $count } kortti
       *[other] Vaihda { $count } korttia
    }
table-turn-of = Vuorossa: { $name }
table-next = Sitten
table-coming = tulossa
