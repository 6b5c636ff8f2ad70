table-label = Pelipöytä
table-turn-up = Käännetty kortti
table-trick = Pöydässä
table-to-act = vuorossa
table-stock-next = Seuraavina pakassa
table-trump = Valtti
table-no-trump = Ei valttia
table-hand-of = Käsi: { $name }
table-empty-place = Tyhjä paikka
table-hidden-cards =
    { $count ->
        [one] { $count } piilotettu kortti
       *[other] { $count } piilotettua korttia
    }
table-playable = pelattavissa
table-not-playable = ei pelattavissa
table-hinted = ehdotettu
table-winning = johtaa
table-wins = voittaa
table-led = aloitus
table-won = voitot { $won }
table-total = Yhteensä: { $total }
table-points = Pisteet: { $points }
table-ask-play = Sinun vuorosi: pelaa kortti
table-turn-of = Vuorossa: { $name }
table-next = Sitten
table-coming = tulossa
table-is-winning =
    { $you ->
        [yes] Johdat kortilla { $card }.
       *[no] { $name } johtaa kortilla { $card }.
    }
table-error-seat-needs-deal = Vain jaon voi piirtää valitulta paikalta. Jätä ”seat” pois tai anna jako.
table-marked = Merkitty: { $card }.
table-arrow = Nuoli: alussa { $start }, lopussa { $end }.
table-error-bad-mark = ”{ $typed }” ei ole merkintä. Kirjoita kortti (JD), yhden paikan kortti (1:JD), turn-up tai nuoli kahden tällaisen välille (9H > turn-up).
table-error-mark-unseen = Merkintä ”{ $mark }” ei osoita mihinkään, mikä on silloin näkyvissä.
table-error-too-many-marks = Merkintöjä voi olla kerrallaan enintään { $limit }.
table-first-lead = aloitti jaon
table-last-trick = voitti viimeisenä
