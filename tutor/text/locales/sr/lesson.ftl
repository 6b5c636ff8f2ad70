## Goals

lesson-goal-watch = Prati igru, potez po potez.
lesson-goal-coached = Odigraj celo deljenje uz trenera.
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
lesson-goal-move = Tvoj potez: šta radiš?
lesson-goal-best = Nađi najbolji potez.
lesson-goal-pick-legal = Označi sve karte koje smeš da odigraš.
lesson-goal-order = Poređaj karte, od najjače ka najslabijoj.
lesson-goal-coming = Još sledi – { $moves }.
lesson-goal-predict-winner = Ko nosi ovaj štih?
lesson-goal-predict-suit = Na koju boju sledeći igrač mora da odgovori?
lesson-goal-predict-score = Koliko bodova dobijaš u ovom deljenju?
lesson-goal-predict-match = Da li se partija nastavlja posle ovog deljenja? Ako ne, ko pobeđuje?
lesson-goal-predict-leader = Prvi izlaz u ovom deljenju: { $name }. Ko polazi u sledećem deljenju?
lesson-goal-count-deck = Koliko karata ima u špilu?
lesson-goal-count-cards = Koliko ovakvih karata ima u celom špilu: { $cards }?
lesson-goal-count-hand = Koliko karata dobija svako kad ima { $players } igrača?
lesson-goal-count-stock = Koliko karata ostaje posle deljenja kad ima { $players } igrača?

## Answers

lesson-option-goes-on = partija se nastavlja
lesson-option-shared = deli se prvo mesto
lesson-percent = { $number }%

## Results

lesson-result-right = Odgovor je { $answer }.
lesson-result-wrong = Ne, odgovor nije „{ $answer }“.
lesson-result-wrong-seat = Ne, nije { $name }.
lesson-result-wrong-you = Ne, nisi ti.
lesson-result-more = Više od { $answer }.
lesson-result-fewer = Manje od { $answer }.
lesson-result-also = Deljenje se nastavlja drugim dobrim potezom: { $scripted }.
lesson-result-not-asked = Tvoj potez ({ $move }) je dozvoljen, ali nije onaj koji se traži.
lesson-result-costs-points = Ostali tada mogu da te zadrže na rezultatu { $left }. Drugi potez sigurno donosi { $best }.
lesson-result-costs-tricks = Ostali tada mogu da ti zadrže broj štihova na { $left }. Drugi potez sigurno donosi { $best }.
lesson-result-legal = To je po pravilima.
lesson-result-win-met = To je { $number }. štih, baš onaj koji ti treba.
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
lesson-result-score-wanted = Cilj je { lesson-bound } { $count }.
lesson-result-pick-met = Smeš da odigraš: { $cards }.
lesson-result-pick-forbidden = Ovde nije dozvoljeno: { $cards }.
lesson-result-order-met = Od najjače naniže: { $cards }.
lesson-result-pick-missed = Nedostaje { $card }.
lesson-lost-earlier = Prilika je izmakla još ranije, { $deed }.
lesson-taken-back = Prilika je izmakla { $deed }, pa je taj potez vraćen.
lesson-refuted = Protivnici na to nalaze odgovor ({ $reply }).

## Why a card may be played

lesson-allowed-lead = Ko polazi, sme da odigra bilo koju kartu, pa sme i { $card }.
lesson-allowed-follows = { $card } odgovara na boju ({ $suit }), a jačina nije važna.
lesson-allowed-void = Nemaš traženu boju ({ $suit }), pa sme svaka karta, i { $card }.

## Why one card ranks above another

lesson-above-ace-high = { $high } ide ispred { $low }: redosled je A K Q J, pa od 10 do 2.

## Why a card does not win

lesson-loses-off-suit = { $card } ne odgovara na boju, pa ne može da odnese štih.
lesson-loses-lower = { $card } je slabija karta nego { $best }.

## The suit to follow

lesson-suit-set = { $card } određuje boju na koju se odgovara: { $suit }.
lesson-suit-other = Nijedna karta nije odredila tu boju ({ $suit }).

## Scores, matches and counts

lesson-match-totals = Sa ovim deljenjem – { $totals }.
lesson-match-over = Zbir { $total } završava partiju.
lesson-match-alone = Samo jedan igrač ima najveći zbir, { $best }.
lesson-match-equal = Još neko ima { $best }.
lesson-match-lower = Taj igrač ({ $name }) ima { $total }, ali neko drugi ima više: { $best }.
lesson-leader-same = Niko ne polazi u dva deljenja zaredom: red prelazi na sledećeg u smeru kazaljke na satu.
lesson-leader-winner = Poslednji štih na to ne utiče: polazi prvi igrač levo od onog ko polazi u ovom deljenju ({ $name }).
lesson-leader-other = Polazi prvi igrač levo od onog ko polazi u ovom deljenju ({ $name }).
lesson-fact-hand = Kad ima { $players } igrača, svako dobija po { $size } karata.
lesson-fact-stock = Deli se { $players } × { $size } karata, a u špilu ih je { $deck }.

## Hints

lesson-hint-look = Pročitaj cilj još jednom i pogledaj karte na stolu.
lesson-hint-either = Jedno od ova dva: { $one } ili { $other }.
lesson-hint-answer = Odgovor: { $answer }.
lesson-hint-count = Broj karata koje smeš da odigraš: { $count }.
lesson-hint-top = Najjača karta je { $card }.
lesson-hint-pick = Označi ove karte: { $cards }.
lesson-hint-order = Redosled je { $cards }.
lesson-hint-none = Odavde nije pronađen put do cilja, pa nema više saveta.

## tutor check

lesson-check-ok = u redu  { $id } ({ $game }): { $rules }
lesson-check-failed = GREŠKA  { $id } ({ $game })
lesson-check-too-large-to-defend = Pozicija je prevelika da bi se rešila, pa se protivnici drže zadatih poteza dok se ne smanji.
lesson-check-no-sure-move = Nijedan prvi potez ne obezbeđuje cilj protiv svake odbrane, pa se protivnici drže zadatih poteza dok se takav ne pojavi.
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

lesson-error-fails-check = Lekcija „{ $id }“ ne prolazi proveru. { $cause }
lesson-error-no-levels = Na spisku nema nijednog nivoa.
lesson-error-bad-id = „{ $typed }“ ne može biti id. Koristi do { $limit } slova a–z, cifara i crtica, na primer moja-lekcija.
lesson-error-id-taken = Druga lekcija već ima id { $id }. Daj ovoj drugačiji.
lesson-error-unknown = Ne postoji nivo čiji je id „{ $typed }“.
lesson-error-no-folder = Ovo nije fascikla koja može da se pročita. Proveri putanju.
lesson-error-empty-folder = U ovoj fascikli nema lekcija. Lekcija je datoteka čije se ime završava na .toml.
lesson-error-more-files = Više datoteka ima grešku. { $first } Ostale: { $files }.
lesson-error-text-too-long = Tekst je duži od dozvoljenog broja znakova ({ $limit }). Skrati ga.
lesson-error-one-amount = Ovom cilju treba tačno jedan od ključeva exactly, at_least i at_most.
lesson-error-key-unused = Ovo brojanje ne koristi ključ { $key }. Ukloni ga.
lesson-error-other-game = „{ $goal }“ pripada drugoj igri. Izaberi drugi cilj.
lesson-error-no-seat = Mesta u ovom deljenju idu od 0 do { $most }.
lesson-error-totals = Navedi po jedan zbir za svakog igrača, ukupno { $players }.
lesson-error-match-over = Sa ovim zbirovima partija bi već bila gotova. Navedi zbirove pre ovog deljenja.
lesson-error-note-late = Beleška je vezana za potez posle poslednjeg, a to je broj { $most }.
lesson-error-nothing-follows = Ovom cilju treba bar jedan potez posle tačke start. Smanji start ili dodaj poteze.
lesson-error-whole-deal = Deljenje uz trenera počinje prvim potezom. Ukloni start.
lesson-error-not-your-turn = Posle poteza broj { $moves } učenik nije na redu. Pitaj kod drugog poteza ili promeni seat.
lesson-error-no-such-trick = Od ovog početka, trick mora biti između { $least } i { $most }.
lesson-error-decided = Cilj je nedostižan pre prvog učenikovog poteza. Promeni broj ili počni ranije.
lesson-error-needs-open = Ovaj cilj se ocenjuje prema svim rukama. Stavi open = true.
lesson-error-no-order = Ove karte nemaju jedan redosled. Navedi bar dve, uz najviše jednu boju koja nije adut.
lesson-error-end-with-trick = Potezi moraju da se završe poslednjom kartom štiha u kom se postavlja pitanje.
lesson-error-end-in-trick = Potezi moraju da stanu usred štiha, dok još neko treba da igra.
lesson-error-end-with-deal = Za ovaj cilj potezi moraju da idu do kraja deljenja.
lesson-error-no-next-deal = Partija se završava ovim deljenjem, pa sledećeg nema. Promeni totals.
lesson-error-not-an-answer = To nije jedan od ponuđenih odgovora.
lesson-error-misnamed = Ovo liči na lekciju, ali se ime ne završava na .toml. Preimenuj datoteku ili je premesti iz fascikle.
lesson-error-no-course = Ova igra nema kurs.
lesson-error-left-out = Nije deo kursa: nije lekcija, ili je po imenu nacrt ili rezervna kopija.
lesson-error-left-out-deep = Nije deo kursa: fascikla unutar fascikle celine se ne čita.
lesson-error-wrong-phase-play = Ovaj cilj mora da počne kad je na redu igranje karte. Pitaj kod drugog poteza.
lesson-goal-legal-play = Odigraj kartu koju pravila dozvoljavaju.
lesson-deed-play = igranjem karte { $what }
