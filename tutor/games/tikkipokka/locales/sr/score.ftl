score-dealing-exchange = Karata po igraču: { $cards }, zatim jedna zamena.
score-tikki = Ko nosi poslednji štih?
score-deuce = Odnet je dvojkom
score-hand = Najbolja poker ruka
score-holder = Ko je ima?
score-tie = Još neko ima potpuno jednaku ruku
score-hand-won = Najbolja poker ruka ({ $combination }): { $who } +{ $points }.
score-error-tikki-missing = Izaberi ko nosi poslednji štih.
score-error-hand-missing = Izaberi najbolju poker ruku i ko je ima.
score-error-no-such-tie = Jedan špil ne može da da toliko jednakih ruku ({ $combination }). Odlučuju jače karte.
score-tikki-won =
    { $deuce ->
        [yes] Poslednji štih, dvojkom
       *[no] Poslednji štih
    }: { $who } +{ $points }.
