## Goals

lesson-goal-watch = Prati igru, potez po potez.
lesson-goal-coached = Odigraj celo deljenje uz trenera.
lesson-goal-legal =
    { $phase ->
        [bid] Daj prognozu koju pravila dozvoljavaju.
        [exchange] Zadrži karte koje želiš.
       *[play] Odigraj kartu koju pravila dozvoljavaju.
    }
lesson-goal-win-this = Odnesi ovaj štih.
lesson-goal-win-last = Odnesi poslednji štih.
lesson-goal-win-later = Odnesi { $number }. štih.
lesson-goal-lose-this = Nemoj da odneseš ovaj štih.
lesson-goal-lose-last = Nemoj da odneseš poslednji štih.
lesson-goal-lose-later = Nemoj da odneseš { $number }. štih.
lesson-bound =
    { $bound ->
        [at_least] najmanje
        [at_most] najviše
       *[exactly] tačno
    }
lesson-goal-tricks =
    Odnesi { lesson-bound } { $count ->
        [one] { $count } štih
        [few] { $count } štiha
       *[other] { $count } štihova
    } od { $total }.
lesson-goal-tricks-all = Odnesi sve štihove.
lesson-goal-tricks-none = Nemoj da odneseš nijedan štih.
lesson-goal-score =
    Osvoji { lesson-bound } { $count ->
        [one] { $count } bod
        [few] { $count } boda
       *[other] { $count } bodova
    }.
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
lesson-goal-pick-legal = Označi sve karte koje smeš da odigraš.
lesson-goal-order = Poređaj karte, od najjače ka najslabijoj.
lesson-goal-coming = Još sledi – { $moves }.
lesson-goal-leader = Prvi izlaz u ovom deljenju: { $name }.
lesson-goal-hands = Poker ruke – { $hands }.
lesson-goal-tikki-only = Igra se samo za tikki.
lesson-goal-predict-winner = Ko nosi ovaj štih?
lesson-goal-predict-trump = Šta je posle toga adut?
lesson-goal-predict-suit = Na koju boju sledeći igrač mora da odgovori?
lesson-goal-predict-score = Koliko bodova dobijaš u ovom deljenju?
lesson-goal-predict-match = Da li se partija nastavlja posle ovog deljenja? Ako ne, ko pobeđuje?
lesson-goal-predict-leader = Ko polazi u sledećem deljenju?
lesson-goal-bid = Daj prognozu koju možeš tačno da ostvariš, šta god drugi igrali.
lesson-goal-switch = Stavi kartu posle koje ti ostaje najviše aduta.
lesson-goal-keep = Zadrži karte koje daju najveću šansu za ovu ili jaču kombinaciju: { $combination }.
lesson-goal-best-hand = Ko ima najbolju poker ruku?
lesson-goal-count-deck = Koliko karata ima u špilu?
lesson-goal-count-cards = Koliko ovakvih karata ima u celom špilu: { $cards }?
lesson-goal-count-hand = Koliko karata dobija svako kad ima { $players } igrača?
lesson-goal-count-stock = Koliko karata ostaje posle deljenja kad ima { $players } igrača?
lesson-goal-count-minimum-bid = Koja je najmanja dozvoljena prognoza kad ima { $players } igrača?
lesson-goal-count-poker-points = Koliko bodova vredi tvoja poker ruka ako je najbolja?

## Answers

lesson-option-goes-on = partija se nastavlja
lesson-option-shared = deli se prvo mesto
lesson-option-no-suit = nijedna boja
lesson-percent = { $whole }%
lesson-percent-part = { $whole },{ $part }%

## Results

lesson-result-right = Tačno: { $answer }.
lesson-result-wrong = Ne, odgovor nije „{ $answer }“.
lesson-result-wrong-seat = Ne, nije { $name }.
lesson-result-wrong-you = Ne, nisi ti.
lesson-result-more = Više od { $answer }.
lesson-result-fewer = Manje od { $answer }.
lesson-result-legal = To je po pravilima.
lesson-result-win-met = To je { $number }. štih, baš onaj koji ti treba.
lesson-result-win-missed = Taj štih je trebalo da bude tvoj.
lesson-result-lose-met = Taj štih nije tvoj, kao što je i trebalo.
lesson-result-lose-missed = Nosiš štih koji ti ne treba.
lesson-result-tricks-met =
    Imaš { $won ->
        [one] { $won } štih
        [few] { $won } štiha
       *[other] { $won } štihova
    }: cilj je ostvaren.
lesson-result-tricks-over =
    Sada imaš { $won ->
        [one] { $won } štih
        [few] { $won } štiha
       *[other] { $won } štihova
    }, a cilj dozvoljava { $count }.
lesson-result-tricks-short =
    Cilj je { $count ->
        [one] { $count } štih
        [few] { $count } štiha
       *[other] { $count } štihova
    }, a sada ne možeš imati više od { $most }.
lesson-result-score-met = Ukupno imaš { $points }.
lesson-result-score-missed = Tvoj rezultat je { $points } umesto { $count }.
lesson-result-score-wanted = Cilj je { lesson-bound } { $count }.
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
lesson-result-keep-odds =
    { $kept ->
        [0] Ako ne zadržiš ništa
       *[other] Ako zadržiš { $cards }
    }, šansa za cilj ({ $combination } ili jače) je { $chance }.
lesson-result-keep-met = Nijedan izbor nije bolji, šta god ti ovog puta došlo.
lesson-result-keep-made = Već imaš ono što ti treba ({ $combination }), a ovako to rasturaš.
lesson-result-keep-missed = Drugi izbor daje { $chance }.
lesson-result-pick-met = Tačno. Smeš da odigraš: { $cards }.
lesson-result-pick-forbidden = Ovde nije dozvoljeno: { $cards }.
lesson-result-order-met = Tačno, od najjače naniže: { $cards }.
lesson-deed =
    { $kind ->
        [bid] prognozom { $what }
        [switch] stavljanjem karte { $what } na talon
        [flip] odbijanjem zamene
        [keep] odlukom da zadržiš { $what }
        [keep-none] zamenom svih pet karata
       *[play] igranjem karte { $what }
    }
lesson-lost-earlier = Prilika je izmakla još ranije, { lesson-deed }.
lesson-taken-back = Prilika je izmakla { lesson-deed }, pa je taj potez vraćen.

## Why a card may be played

lesson-allowed-lead = Nedostaje { $card }: ko polazi, sme da odigra bilo koju kartu.
lesson-allowed-joker = Nedostaje { $card }: džoker sme uvek da se odigra.
lesson-allowed-free = Nedostaje { $card }: posle džokera nema boje na koju se odgovara.
lesson-allowed-bower = Nedostaje { $card }: to je levi bauer, pa je njegova boja { $suit }.
lesson-allowed-follows = Nedostaje { $card }: odgovara na boju ({ $suit }), a jačina nije važna.
lesson-allowed-void = Nedostaje { $card }: nemaš traženu boju ({ $suit }), pa smeš bilo šta.
lesson-allowed-void-bower = Nedostaje { $card }: { $bower } je levi bauer i računa se kao adut, pa traženu boju ({ $suit }) nemaš i sme svaka karta.
lesson-allowed-beats = Nedostaje { $card }: jača je nego { $best }, a dozvoljena je svaka jača karta te boje.
lesson-allowed-under = Nedostaje { $card }: nemaš jaču kartu nego što je { $best }, pa smeš bilo koju te boje.

## Why one card ranks above another

lesson-above-benny = { $high } ide ispred { $low }: Beni je jači od svih ostalih karata.
lesson-above-clown = { $high } ide ispred Klovna, koji gubi od svih ostalih karata.
lesson-above-right = { $high } ide ispred { $low }: adutski žandar je desni bauer, najjači adut.
lesson-above-left = { $high } ide ispred { $low }: to je levi bauer, drugi adut po jačini.
lesson-above-trump = { $high } ide ispred { $low }: svaki adut je jači od svake obične karte.
lesson-above-trumps = { $high } ide ispred { $low }: posle bauera aduti idu redom A K Q 10 9.
lesson-above-plain = { $high } ide ispred { $low }: u toj boji redosled je A K Q J 10 9.
lesson-above-ace-high = { $high } ide ispred { $low }: redosled je A K Q J, pa od 10 do 2.

## Why a card does not win

lesson-loses-clown = Klovn gubi od svake druge karte.
lesson-loses-benny = { $card } ne može da pobedi Benija.
lesson-loses-house = Po kućnom pravilu za ovim stolom, { $card } tokom štiha ispada iz borbe.
lesson-loses-identical = U štihu su dve iste karte ({ $card }), pa odlučuje redosled.
lesson-loses-old-trump = { $card } je adut samo dok se okrenuta karta ne promeni.
lesson-loses-off-suit = { $card } je ovde samo odbačena karta, ma koliko jaka bila.
lesson-loses-trumped = { $card } odgovara na boju, ali { $best } je adut.
lesson-loses-bower = { $card } je adut, ali { $best } je bauer i jači je.
lesson-loses-lower = { $card } je slabija karta nego { $best }.

## Trump and the suit to follow

lesson-trump-gone = To važi samo dok je okrenuta karta { $old }, a na njeno mesto dolazi { $new }.
lesson-trump-never = Adut određuje samo okrenuta karta, a ovde nijedna ne daje taj odgovor.
lesson-suit-set = { $card } određuje boju na koju se odgovara: { $suit }.
lesson-suit-bower = Boju određuje { $card }, a to je levi bauer, dakle adut: traži se { $suit }.
lesson-suit-none = Štih počinju džokeri i boja nije određena, pa sme da se odigra bilo šta.
lesson-suit-was = { $card } pripada toj boji samo dok se adut ne promeni.
lesson-suit-printed = Ta boja je odštampana na karti { $card }, ali levi bauer joj ne pripada.
lesson-suit-some = { $card } ima boju, pa se na nju odgovara.
lesson-suit-trump = Ta boja je adut, ali traženu boju određuje izlaz.
lesson-suit-other = Nijedna karta nije odredila tu boju ({ $suit }).

## Scores, matches and counts

lesson-score-other =
    Uz prognozu { $count }, rezultat { $answer } se dobija za { $tricks ->
        [one] { $tricks } štih
        [few] { $tricks } štiha
       *[other] { $tricks } štihova
    }.
lesson-score-never = Uz prognozu { $count } nijedan broj štihova u ovom deljenju ne daje { $answer }.
lesson-score-parts = Dobijaš { $tikki } za poslednji štih i { $poker } za poker ruku: ukupno { $total }.
lesson-score-tikki = Tvoji bodovi za poslednji štih: { $tikki }.
lesson-match-totals = Sa ovim deljenjem – { $totals }.
lesson-match-not-over =
    Još niko nema { $game ->
        [tikkipokka] 15
       *[flipswitch] 100 ili −100
    } bodova.
lesson-match-over = Zbir { $total } završava partiju.
lesson-match-alone = Samo jedan igrač ima najveći zbir, { $best }.
lesson-match-equal = Još neko ima { $best }.
lesson-match-lower = Taj zbir je { $total }, a najveći je { $best }.
lesson-leader-same = Niko ne polazi u dva deljenja zaredom: red prelazi na sledećeg u smeru kazaljke na satu.
lesson-leader-winner = Poslednji štih na to ne utiče: polazi prvi igrač levo od onog ko polazi u ovom deljenju ({ $name }).
lesson-leader-other = Polazi prvi igrač levo od onog ko polazi u ovom deljenju ({ $name }).
lesson-poker-equal = Druga ruka ima iste vrednosti kao { $cards }, a boje nikad ne odlučuju.
lesson-poker-card = { $cards } ima istu kombinaciju kao najbolja ruka ({ $combination }), ali odlučuje { $high } protiv { $low }.
lesson-poker-lower = { $cards }: { $combination }. Druga ruka je jača: { $best_combination }.
lesson-fact-deck =
    { $game ->
        [tikkipokka] U špilu je po jedna karta od dvojke do keca u četiri boje, bez džokera.
       *[flipswitch] U špilu su po dve karte od devetke do keca u četiri boje, dva Benija i dva Klovna.
    }
lesson-fact-hand = Kad ima { $players } igrača, svako dobija po { $size } karata.
lesson-fact-stock = Igrači dobijaju { $players } × { $size } od 52 karte.
lesson-fact-minimum-bid = Kad ima { $players } igrača, svako ima { $size } karata, a od toga zavisi najmanja prognoza.
lesson-fact-poker-points = Tvoja ruka je { $cards }: { $combination }.

## Hints

lesson-hint-look = Pročitaj cilj još jednom i pogledaj karte na stolu.
lesson-hint-either = Jedno od ova dva: { $one } ili { $other }.
lesson-hint-answer = Odgovor: { $answer }.
lesson-hint-count = Broj karata koje smeš da odigraš: { $count }.
lesson-hint-keep = Broj karata koje treba zadržati: { $count }.
lesson-hint-top = Najjača karta je { $card }.
lesson-hint-pick = Označi ove karte: { $cards }.
lesson-hint-order = Redosled je { $cards }.

## tutor check

lesson-check-ok = u redu  { $id } ({ $game }): { $rules }
lesson-check-failed = GREŠKA  { $id } ({ $game })
lesson-check-total = Nivoi koji prolaze proveru: { $passed } od { $total }.
lesson-error-unsolvable = Nijedan izbor ne vodi do cilja. Promeni cilj, karte ili odgovore protivnika.
lesson-error-cannot-fail = Svaki izbor prolazi, pa nema šta da se nauči. Dodaj pogrešan ili zabranjen izbor.
lesson-error-needs-unseen = Odgovor zavisi od karte koju učenik ne vidi. Stavi open = true, otkrij karte talona ključem shown ili promeni poziciju.
lesson-error-hints-fail = Praćenjem saveta nivo se ne prelazi.
lesson-error-no-reason = Pogrešan odgovor { $answer } ostaje bez objašnjenja.
lesson-error-rule-unused = U nivou se ne primenjuju ova pravila: { $rules }. Primenjuju se: { $used }.
lesson-error-untranslated = Nedostaje tekst na jezicima: { $languages }.
lesson-error-too-large = Lekcija je prevelika za proveru: pretraga je prešla granicu od { $limit } pozicija. Počni kasnije ili smanji broj karata ili štihova.

## Mistakes in a lesson file

lesson-error-bad-id = „{ $typed }“ ne može biti id. Koristi do { $limit } slova a–z, cifara i crtica, na primer moja-lekcija.
lesson-error-id-taken = Druga lekcija već ima id { $id }. Daj ovoj drugačiji.
lesson-error-unknown = Ne postoji nivo čiji je id „{ $typed }“.
lesson-error-no-folder = Ovo nije fascikla koja može da se pročita. Proveri putanju.
lesson-error-empty-folder = U ovoj fascikli nema lekcija. Lekcija je datoteka čije se ime završava na .toml.
lesson-error-more-files = { $first } Grešku imaju i ove datoteke: { $files }.
lesson-error-text-too-long = Tekst je duži od dozvoljenog broja znakova ({ $limit }). Skrati ga.
lesson-error-one-amount = Ovom cilju treba tačno jedan od ključeva exactly, at_least i at_most.
lesson-error-key-unused = Ovo brojanje ne koristi ključ { $key }. Ukloni ga.
lesson-error-other-game = „{ $goal }“ pripada drugoj igri. Izaberi drugi cilj.
lesson-error-no-seat = Mesta u ovom deljenju idu od 0 do { $most }.
lesson-error-totals = Navedi po jedan zbir za svakog igrača, ukupno { $players }.
lesson-error-match-over = Sa ovim zbirovima partija bi već bila gotova. Navedi zbirove pre ovog deljenja.
lesson-error-note-late = Beleška je vezana za potez posle poslednjeg, a to je broj { $most }.
lesson-error-nothing-follows = Ovom cilju treba bar jedan potez posle tačke start. Smanji start ili dodaj poteze.
lesson-error-whole-deal = Deljenje uz trenera ide od početka, sa prognozama ili zamenom. Ukloni start i bidding.
lesson-error-not-your-turn = Posle poteza broj { $moves } učenik nije na redu. Promeni start ili seat.
lesson-error-wrong-phase =
    Ovaj cilj mora da počne kad je na redu { $phase ->
        [bid] prognoza
        [switch] zamena adutske karte
        [exchange] zamena karata
       *[play] igranje karte
    }. Promeni start.
lesson-error-no-such-trick = Od ovog početka, trick mora biti između { $least } i { $most }.
lesson-error-decided = Cilj je nedostižan pre prvog učenikovog poteza. Promeni broj ili počni ranije.
lesson-error-no-score = Ovom cilju treba rezultat. Ukloni bidding = false.
lesson-error-needs-open = Ovaj cilj se ocenjuje prema svim rukama. Stavi open = true.
lesson-error-needs-closed = Šanse se računaju kao da su sve ostale karte skrivene. Ukloni open i shown.
lesson-error-bid-needs-shown = Okretanje može da otkrije skrivenu kartu, pa se prognoza ne može oceniti. Povećaj shown ili ukloni džokere i bliznakinje iz ruku.
lesson-error-no-order = Ove karte nemaju jedan redosled. Navedi bar dve, uz najviše jednu boju koja nije adut.
lesson-error-end-with-trick = Potezi moraju da se završe poslednjom kartom štiha u kom se postavlja pitanje.
lesson-error-end-in-trick = Potezi moraju da stanu usred štiha, dok još neko treba da igra.
lesson-error-end-after-switch = Potezi staju pre zamene adutske karte. Dodaj switch ili flip.
lesson-error-end-with-deal = Za ovaj cilj potezi moraju da idu do kraja deljenja.
lesson-error-no-next-deal = Partija se završava ovim deljenjem, pa sledećeg nema. Promeni totals.
lesson-error-not-an-answer = To nije jedan od ponuđenih odgovora.
