lesson-goal-trump =
    { $which ->
        [this] Neka na kraju ovog štiha adut bude { $suit }.
       *[later] Neka na kraju { $number }. štiha adut bude { $suit }.
    }
lesson-goal-no-trump =
    { $which ->
        [this] Neka na kraju ovog štiha ne bude aduta.
       *[later] Neka na kraju { $number }. štiha ne bude aduta.
    }
lesson-goal-trump-now = Šta je sada adut?
lesson-goal-predict-trump = Šta je posle toga adut?
lesson-goal-practice = Vežba: nema najmanje prognoze.
lesson-goal-bid = Daj prognozu koju možeš tačno da ostvariš, šta god drugi igrali.
lesson-goal-switch = Stavi kartu posle koje ti ostaje najviše aduta.
lesson-goal-count-minimum-bid = Koja je najmanja prognoza kad ima { $players } igrača?
lesson-option-no-suit = nijedna boja
lesson-result-trump-met = Okrenuta karta je { $card }, pa je adut { $suit }.
lesson-result-trump-none = Okrenut je džoker ({ $card }), pa nema aduta.
lesson-result-trump-missed = Cilj je da adut bude { $wanted }.
lesson-result-trump-unwanted = Cilj je da bude okrenut džoker, pa da nema aduta.
lesson-result-bid-met = Kako god drugi igrali, možeš da odneseš tačno { $count }.
lesson-result-bid-over = Prognoza { $count } nije sigurna: drugi mogu da ti nametnu više štihova, kao ovde.
lesson-result-bid-short = Prognoza { $count } nije sigurna: drugi mogu da te ostave sa manje štihova, kao ovde.
lesson-result-switch-met =
    Kad staviš { $card }, imaš { $count ->
        [one] { $count } adut
        [few] { $count } aduta
       *[other] { $count } aduta
    }, a nijedna karta ne daje više.
lesson-result-switch-missed =
    Kad staviš { $card } ({ $suit }), imaš { $count ->
        [one] { $count } adut
        [few] { $count } aduta
       *[other] { $count } aduta
    }. Uz drugu kartu imaš ih { $best }.
lesson-result-switch-flip = Ako okreneš sledeću, adut zavisi od talona. Ako staviš kartu, biraš ga ti.
lesson-result-no-stock = Talon je prazan, pa ništa ne može da se okrene, ali za zamenu talon nije potreban.
lesson-result-trump-stays = { $card } ništa ne okreće, pa okrenuta karta ostaje { $old }.
lesson-allowed-joker = { $card } je džoker, a džoker sme uvek da se odigra.
lesson-allowed-free = Posle džokera nema boje na koju se odgovara, pa sme i { $card }.
lesson-allowed-bower = { $card } je levi bauer, pa je njegova boja { $suit }.
lesson-allowed-void-bower = { $bower } je levi bauer, dakle adut. Zato nemaš traženu boju ({ $suit }), pa sme svaka karta, i { $card }.
lesson-above-benny = { $high } ide ispred { $low }: Beni je jači od svih ostalih karata.
lesson-above-clown = { $high } ide ispred Klovna, koji gubi od svih ostalih karata.
lesson-above-right = { $high } ide ispred { $low }: adutski žandar je desni bauer, najjači adut.
lesson-above-left = { $high } ide ispred { $low }: to je levi bauer, drugi adut po jačini.
lesson-above-trump = { $high } ide ispred { $low }: svaki adut je jači od svake karte druge boje.
lesson-above-trumps = { $high } ide ispred { $low }: posle bauera aduti idu redom A K Q 10 9.
lesson-above-plain = { $high } ide ispred { $low }: u toj boji redosled je A K Q J 10 9.
lesson-loses-clown = Klovn je najslabija karta.
lesson-loses-benny = { $card } ne može da nadjača Benija.
lesson-loses-house = Po kućnom pravilu za ovim stolom, { $card } tokom štiha ispada iz borbe.
lesson-loses-identical =
    U štihu su dve identične karte ({ $card }), a nosi ga { $ties ->
        [last] kasnije
       *[first] ranije
    } odigrana.
lesson-loses-old-trump = { $card } više nije adut, jer se okrenuta karta promenila.
lesson-loses-trumped = { $card } odgovara na boju, ali { $best } je adut.
lesson-loses-left-bower = { $card } je levi bauer, ali { $best } je desni bauer, koji je jači.
lesson-loses-bower = { $card } je adut, ali { $best } je bauer i jači je.
lesson-loses-no-trump-off-suit = { $card } ne odgovara na boju i nije adut, pa ne može da odnese štih.
lesson-loses-promoted = { $card } odgovara na boju, ali { $best } postaje adut kad se okrenuta karta promeni.
lesson-trump-gone = Tako je bilo dok je okrenuta karta bila { $old }, ali ju je zamenila karta { $new }.
lesson-trump-never = Adut određuje samo okrenuta karta. Pogledaj koja je poslednja okrenuta.
lesson-suit-bower = Boju određuje { $card }, a to je levi bauer, dakle adut: traži se { $suit }.
lesson-suit-none = Štih počinju džokeri i boja nije određena, pa sme da se odigra bilo šta.
lesson-suit-was = Karta { $card } je pripadala toj boji samo dok se adut nije promenio.
lesson-suit-printed = Ta boja je odštampana na karti { $card }, ali levi bauer joj ne pripada.
lesson-suit-some = { $card } ima boju, pa se na nju odgovara.
lesson-suit-trump = Ta boja je adut, ali traženu boju određuje izlaz.
lesson-score-other =
    Uz prognozu { $count }, rezultat { $answer } se dobija za { $tricks ->
        [one] { $tricks } štih
        [few] { $tricks } štiha
       *[other] { $tricks } štihova
    }.
lesson-score-never = Uz prognozu { $count } nijedan broj štihova u ovom deljenju ne daje { $answer }.
lesson-match-not-over-flipswitch = Još niko nije stigao do 100 ili −100 bodova.
lesson-fact-minimum-bid = Kad ima { $players } igrača, svako ima { $size } karata, a od toga zavisi najmanja prognoza.
lesson-fact-deck-flipswitch = U špilu su po dve karte od devetke do keca u četiri boje, dva Benija i dva Klovna.
lesson-error-bid-needs-shown = Okretanje može da otkrije skrivenu kartu, pa se prognoza ne može oceniti. Povećaj shown ili ukloni džokere i bliznakinje iz ruku.
lesson-error-end-after-switch = Potezi staju pre zamene adutske karte. Dodaj switch ili flip.
lesson-error-wrong-phase-bid = Ovaj cilj mora da počne kad je na redu prognoza. Pitaj kod drugog poteza.
lesson-error-wrong-phase-switch = Ovaj cilj mora da počne kad je na redu zamena adutske karte. Pitaj kod drugog poteza.
lesson-goal-legal-bid = Daj prognozu koju pravila dozvoljavaju.
lesson-deed-bid = prognozom { $what }
lesson-deed-switch = stavljanjem karte { $what } na talon
lesson-deed-flip = odbijanjem zamene
lesson-error-no-score = Ovom cilju treba rezultat. Ukloni bidding = false.
