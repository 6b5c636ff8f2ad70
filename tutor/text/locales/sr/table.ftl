table-label = Sto za karte
table-turn-up = Okrenuta karta
table-trick = Štih
table-to-act = na potezu
table-stock-next = Sledeće na talonu
table-trump = Adut
table-no-trump = Bez aduta
table-hand-of = Ruka: { $name }
table-empty-place = Prazno mesto
table-hidden-cards =
    { $count ->
        [one] { $count } skrivena karta
        [few] { $count } skrivene karte
       *[other] { $count } skrivenih karata
    }
table-playable = može da se odigra
table-not-playable = ne može da se odigra
table-hinted = predlog
table-winning = vodi
table-wins = nosi
table-led = prva
table-won = štihovi { $won }
table-total = Ukupno: { $total }
table-points = Bodovi: { $points }
table-ask-play = Na potezu si: odigraj kartu
table-turn-of = Na potezu: { $name }
table-next = Sledi
table-coming = sledi
table-is-winning =
    { $you ->
        [yes] Vodiš kartom { $card }.
       *[no] { $name } vodi kartom { $card }.
    }
table-error-seat-needs-deal = Samo deljenje može da se nacrta sa izabranog mesta. Izostavi „seat“ ili prosledi deljenje.
table-marked = Označeno: { $card }.
table-arrow = Strelica: početak je { $start }, a kraj { $end }.
table-error-bad-mark = „{ $typed }“ nije oznaka. Napiši kartu (JD), kartu jednog mesta (1:JD), turn-up ili strelicu između dve takve (9H > turn-up).
table-error-mark-unseen = Oznaka „{ $mark }“ ne pokazuje ni na šta što se tada vidi.
table-error-too-many-marks = Odjednom može da bude najviše { $limit } oznaka.
table-first-lead = prvi izlaz
table-last-trick = nosi poslednji štih
