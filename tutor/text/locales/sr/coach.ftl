## Both games. $move, $better and $rival are cards, or one of the coach-move phrases.

coach-move-bid = „prognoza { $tricks }“
coach-move-switch = „stavi { $cards }“
coach-move-flip = „odbij zamenu“
coach-move-keep = „zadrži { $cards }“
coach-move-keep-none = „zameni sve“
coach-twin = { $card } sa stola
coach-amount-points = { NUMBER($value, minimumFractionDigits: 1) } boda
coach-amount-small-points = { NUMBER($value, minimumFractionDigits: 2) } boda
coach-amount-tricks = { NUMBER($value, minimumFractionDigits: 2) } štiha
coach-only-move = Tvoj jedini dozvoljeni potez je { $move }.
coach-as-good = Potez { $rival } je otprilike jednako dobar.
coach-next-best = Sledeći najbolji potez, { $rival }, u proseku donosi { $gap } manje.
coach-review-best = Potez { $move } bira i trener.
coach-review-sound = Potez { $move } je u redu: po onome što se tada vidi, ništa nije jasno bolje.
coach-review-mistake = Potez { $move } u proseku košta oko { $cost }; bolji je potez { $better }.

## Flip-Switch: the bid

coach-bid-strong = Najveće izglede za štih daju ti: { $cards }.
coach-bid-weak = Nemaš ni Benija, ni bauera, ni keca.
coach-bid-trumps =
    Adut je { $suit }, a ti { $count ->
        [0] nemaš nijedan adut
        [one] imaš { $count } adut
        [few] imaš { $count } aduta
       *[other] imaš { $count } aduta
    }.
coach-bid =
    { $least ->
        [yes] Prognoziraj najmanje što smeš, { $bid }
       *[no] Prognoziraj { $bid }
    }: toliko dostižeš u oko { $made }% slučajeva, a tačno pogađaš u { $exact }%.
coach-bid-zero = Prognoziraj 0: ne možeš da podbaciš, a sve štihove izbegavaš u oko { $exact }% slučajeva.
coach-bid-higher = Čak i kad igraš na { $bid }, toliko dostižeš u oko { $made }% slučajeva, a ko podbaci gubi svih 30.
coach-bid-lower = Čak i kad igraš na { $bid }, prebacuješ u oko { $over }% slučajeva, a svaki štih viška je −5.

## Flip-Switch: the play. $ahead is the card now winning the trick.

coach-no-bids = Nema prognoza, pa nosi svaki štih koji možeš.
coach-bid-made = Prognoza ti je ostvarena, a svaki sledeći štih košta 5.
coach-bid-short =
    { $count ->
        [one] Fali ti još { $count } štih.
        [few] Fale ti još { $count } štiha.
       *[other] Fali ti još { $count } štihova.
    }
coach-bid-lost = Prognozu više ne možeš da ostvariš, ali ti svaki štih i dalje štedi 5.
coach-decline = Odbij zamenu: ruka ti ostaje ista, a druga karta { $card } ne ulazi u nju.
coach-switch = Stavi kartu { $card }. Adut je tada { $suit }, a ti imaš: { $cards }.
coach-switch-bare = Stavi kartu { $card }. Adut je tada { $suit }, a ti nemaš nijedan.
coach-switch-joker = Stavi kartu { $card }: dok je okrenut džoker, nema aduta.
coach-lead-benny = Odigraj Benija, najjaču kartu u igri.
coach-clown = Odigraj Klovna, koji gubi od svake druge karte.
coach-lead-top =
    Odigraj { $card }: niko drugi ne može imati { $trump ->
        [yes] jači adut
       *[no] jaču kartu te boje
    }.
coach-lead-saving = Odigraj { $card }, a kartu { $kept } sačuvaj za kasnije. Jače karte te boje koje još nisu izašle: { $higher }.
coach-lead-under = Odigraj { $card }. Jače karte te boje koje još nisu izašle: { $higher }.
coach-win-only = Od karata koje smeš da odigraš, samo je { $card } jača od karte { $ahead }.
coach-win-cheaply = { $card } je najslabija karta koja je jača od karte { $ahead }, a { $kept } ti ostaje za kasnije.
coach-win-high = Na kartu { $ahead } odigraj { $card }, a sačuvaj { $cheapest }, iako je i ta karta zasad dovoljna.
coach-win-forced = Sve što smeš da odigraš jače je od karte { $ahead }, pa se oslobodi karte { $card }.
coach-win-anyway = Karta { $card } je jača od karte { $ahead }, ali ti bez nje ostaje bezbednija ruka nego ako propustiš štih.
coach-hold-back = Karta { $kept } je jača od karte { $ahead }, ali kasnije vredi više: odigraj { $card }.
coach-cannot-win = Dok je adut ovakav, ništa što smeš da odigraš nije jače od karte { $ahead }, pa daj kartu { $card }.
coach-flip-to-win = Karta { $card } sada nije jača od karte { $ahead }, ali okreće novu kartu, pa uz novi adut nosi štih u oko { $chance }% slučajeva.
coach-duck-high = { $card } je najjača karta koju možeš da podvučeš pod kartu { $ahead }: oslobodi je se pre nego što odnese štih.
coach-duck = Karta { $card } ostaje ispod karte { $ahead }.
coach-leads-twin = To je bliznakinja okrenute karte, pa izlazom dobijaš zamenu i biraš adut.
coach-flips = Time se okreće nova karta, pa adut može da se promeni.
coach-last-of-suit = Uz to ostaješ bez karata u boji { $suit }.
coach-takes = { $card } nosi ovaj štih u oko { $chance }% slučajeva.
coach-makes-bid = Prognozu tada ostvaruješ u oko { $chance }% slučajeva, a posle poteza { $rival } u { $other }%.
coach-exact-bid = Tačno na prognozi tada završavaš u oko { $chance }% slučajeva, a posle poteza { $rival } u { $other }%.

## Tikkipokka: the exchange

coach-stand = Zadrži svih pet: { $cards } već je kombinacija ({ $combination }).
coach-stand-for-trick = Zadrži svih pet: { $cards } nije poker kombinacija, pa igraš na poslednji štih.
coach-keep-none = Ništa u ruci { $cards } ne vredi koliko pet novih karata.
coach-keep-matched = Zadrži { $cards }: karte istog ranga već čine kombinaciju.
coach-keep-also = Zadrži i { $cards }, jer visoke karte pomažu da odneseš poslednji štih.
coach-keep-draw =
    Zadrži { $cards } i vuci na { $flush ->
        [yes] boju
       *[no] kentu
    }: kentu ili nešto jače daje ti { $outs } od 47 neviđenih karata.
coach-keep-suit = Zadrži { $cards }: duga boja pomaže da zadržiš izlaz do poslednjeg štiha.
coach-keep-high = Zadrži { $cards }: visoke karte nose poslednji štih i daju najjače parove.
coach-keep = Zadrži { $cards }, a ostalo zameni.
coach-improves = Jaču kombinaciju od sadašnje dobijaš u { $chance }% izvlačenja.
coach-poker-alone =
    Samo za poker ruku najbolje je { $none ->
        [yes] zameniti sve
       *[no] zadržati { $cards }
    }, ali bodove nosi samo najbolja ruka, a računa se i poslednji štih.

## Tikkipokka: the play

coach-only-last = Bodove donosi samo peti štih.
coach-open-top = Pođi kartom { $card }: niko nema jaču, pa zadržavaš izlaz.
coach-open = Pođi kartom { $card }.
coach-beat = Moraš da odigraš jaču kartu od karte { $ahead }: neka to bude { $card }.
coach-under = Nemaš jaču od karte { $ahead }, pa odgovori kartom { $card }.
coach-discard = Ne možeš da odgovoriš na boju karte { $ahead }, pa odbaci { $card }.
coach-save-last = Za poslednji štih ostaje ti { $card }.
coach-save-deuce = Za poslednji štih ostaje ti { $card }, a dvojka koja ga odnese vredi 3.
coach-save-best = Tako ti ostaje { $card }, tvoja najjača karta.
coach-save-rest = Ostaju ti { $cards }.
coach-last-trick = Poslednji štih tada nosiš u oko { $chance }% slučajeva.
coach-last-trick-against = Poslednji štih tada nosiš u oko { $chance }% slučajeva, a posle poteza { $rival } u { $other }%.
