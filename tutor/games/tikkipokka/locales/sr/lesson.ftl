lesson-goal-hands = Poker ruke – { $hands }.
lesson-goal-tikki-only = Igra se samo za tikki.
lesson-goal-keep = Zadrži karte koje daju najveću šansu za ovu ili jaču kombinaciju: { $combination }.
lesson-goal-best-hand = Ko ima najbolju poker ruku?
lesson-goal-count-poker-points = Koliko bodova vredi tvoja poker ruka ako je najbolja?
lesson-result-score-met = Ukupno imaš { $points }.
lesson-result-score-missed = Tvoj rezultat je { $points } umesto { $count }.
lesson-result-keep-odds =
    { $kept ->
        [0] Ako ne zadržiš ništa
       *[other] Ako zadržiš { $cards }
    }, šansa za cilj ({ $combination } ili jače) je { $chance }.
lesson-result-keep-met = Nijedan izbor nije bolji, šta god ti ovog puta došlo.
lesson-result-keep-made = Već imaš ono što ti treba ({ $combination }), a ovako to rasturaš.
lesson-result-keep-missed = Drugi izbor daje { $chance }.
lesson-allowed-beats = { $card } je jača karta nego { $best }, a dozvoljena je svaka jača karta te boje.
lesson-allowed-under = Nemaš jaču kartu nego što je { $best }, pa sme svaka karta te boje, i { $card }.
lesson-score-parts = Dobijaš { $tikki } za poslednji štih i { $poker } za poker ruku: ukupno { $total }.
lesson-score-prizes = { $tikki ->
        [0] Poslednji štih nije tvoj.
        [3] Poslednji štih nosiš dvojkom.
       *[other] Poslednji štih je tvoj.
    } { $poker ->
        [0] Tvoja poker ruka ne donosi bodove.
       *[other] Tvoja poker ruka donosi bodove: pogledaj koliko vredi.
    }
lesson-score-tikki = Tvoji bodovi za poslednji štih: { $tikki }.
lesson-match-not-over-tikkipokka = Još niko nije stigao do 15 bodova.
lesson-poker-equal = Druga ruka ima iste rangove kao { $cards }, a znak nikad ne odlučuje.
lesson-poker-card = { $cards } ima istu kombinaciju kao najbolja ruka ({ $combination }), ali odlučuje { $high } protiv { $low }.
lesson-poker-lower = { $cards }: { $combination }. Druga ruka je jača: { $best_combination }.
lesson-fact-poker-points = Tvoja ruka je { $cards }: { $combination }.
lesson-fact-deck-tikkipokka = U špilu je po jedna karta od dvojke do keca u četiri boje, bez džokera.
lesson-error-needs-closed = Šanse se računaju kao da su sve ostale karte skrivene. Ukloni open i shown.
lesson-error-wrong-phase-exchange = Ovaj cilj mora da počne kad je na redu zamena karata. Pitaj kod drugog poteza.
lesson-goal-legal-exchange = Zadrži karte koje želiš.
lesson-deed-keep = odlukom da zadržiš { $what }
lesson-deed-keep-none = zamenom svih pet karata
lesson-hint-keep = Broj karata koje treba zadržati: { $count }.
