coach-move-bid = „prognoza { $tricks }“
coach-move-switch = „stavi { $cards }“
coach-move-flip = „odbij zamenu“
coach-bid-strong = Najveće izglede za štih daju ti: { $cards }.
coach-bid-weak = Nemaš ni Benija, ni bauera, ni keca.
coach-bid-trumps =
    Adut je { $suit }, a ti { $count ->
        [0] nemaš nijedan adut
        [one] imaš { $count } adut
        [few] imaš { $count } aduta
       *[other] imaš { $count } aduta
    }.
coach-bid = Toliko dostižeš u oko { $made }% slučajeva, a tačno pogađaš u { $exact }%.
coach-bid-zero = Ne možeš da podbaciš, a sve štihove izbegavaš u oko { $exact }% slučajeva.
coach-bid-higher = Čak i kad igraš na { $bid }, toliko dostižeš u oko { $made }% slučajeva, a ko podbaci gubi svih 30.
coach-bid-lower = Čak i kad igraš na { $bid }, prebacuješ u oko { $over }% slučajeva, a svaki štih viška je −5.
coach-no-bids = Nema prognoza, pa svaki štih vredi.
coach-bid-made = Prognoza ti je ostvarena, a svaki sledeći štih košta 5.
coach-bid-short =
    { $count ->
        [one] Fali ti još { $count } štih.
        [few] Fale ti još { $count } štiha.
       *[other] Fali ti još { $count } štihova.
    }
coach-bid-lost = Prognozu više ne možeš da ostvariš, ali ti svaki štih i dalje štedi 5.
coach-decline = Ruka ti ostaje ista, a druga karta { $card } ne ulazi u nju.
coach-switch = Adut je tada { $suit }, a ti imaš: { $cards }.
coach-switch-sheds = Tako ti karta { $card } odlazi iz ruke.
coach-switch-bare = Adut je tada { $suit }, a ti nemaš nijedan.
coach-switch-joker = Dok je okrenut džoker, nema aduta.
coach-lead-benny = Beni je najjača karta u igri.
coach-clown = Klovn je najslabija karta u igri.
coach-lead-top =
    Niko drugi ne može imati { $trump ->
        [yes] jači adut
       *[no] jaču kartu te boje
    }.
coach-lead-saving = Tako ti karta { $kept } ostaje za kasnije.
coach-lead-under = Karte te boje koje su jače od karte { $card } i još nisu izašle: { $higher }.
coach-lead-strongest = Nemaš ništa jače čime možeš da pođeš.
coach-lead-to-lose = Karta { $card } verovatno gubi ovaj štih.
coach-lead-shed = Karta { $card } verovatno nosi ovaj štih, ali te ne košta više da je se oslobodiš sada nego da je čuvaš.
coach-win-only = Dok je adut ovakav, od karata koje smeš da odigraš, samo je { $card } jača od karte { $ahead }.
coach-win-cheaply = { $card } je najslabija karta koja je jača od karte { $ahead }, a { $kept } ti ostaje za kasnije.
coach-win-high = Karta { $card } je jača od karte { $ahead }, a { $cheapest } ti ostaje, iako je i ona zasad dovoljna.
coach-win-forced = Dok je adut ovakav, sve što smeš da odigraš jače je od karte { $ahead }, pa se oslobodi karte { $card }.
coach-win-anyway = Karta { $card } je jača od karte { $ahead }, ali ti bez nje ostaje bezbednija ruka nego ako propustiš štih.
coach-hold-back = Dok je adut ovakav, karta { $kept } je jača od karte { $ahead }, ali kasnije vredi više.
coach-cannot-win = Dok je adut ovakav, ništa što smeš da odigraš nije jače od karte { $ahead }, pa daj kartu { $card }.
coach-flip-to-win = Karta { $card } sada nije jača od karte { $ahead }, ali okreće novu kartu, pa uz novi adut može da odnese štih.
coach-twin-under = Dok je adut ovakav, karta { $card } ostaje ispod karte { $ahead }. To je bliznakinja okrenute karte, pa njeno okretanje može da promeni adut.
coach-twin-beats = Dok je adut ovakav, karta { $card } je jača od karte { $ahead }. Ali to je bliznakinja okrenute karte, pa zbog svog okretanja može da izgubi štih.
coach-duck-high = { $card } je najjača karta koju možeš da podvučeš pod kartu { $ahead }: oslobodi je se pre nego što odnese štih.
coach-duck = Karta { $card } ostaje ispod karte { $ahead }.
coach-leads-twin = To je bliznakinja okrenute karte, pa izlazom dobijaš zamenu i biraš adut.
coach-flips = Time se okreće nova karta, pa adut može da se promeni.
coach-last-of-suit = Uz to ostaješ bez karata u boji { $suit }.
coach-takes = { $card } nosi ovaj štih u oko { $chance }% slučajeva.
coach-makes-bid = Prognozu tada ostvaruješ u oko { $chance }% slučajeva, a posle poteza { $rival } u { $other }%.
coach-exact-bid = Tačno na prognozi tada završavaš u oko { $chance }% slučajeva, a posle poteza { $rival } u { $other }%.
coach-do-bid = { $least ->
    [yes] Prognoziraj { $tricks }, najmanje što smeš.
   *[no] Prognoziraj { $tricks }.
}
coach-do-switch = Stavi kartu { $cards }.
coach-do-flip = Odbij zamenu i okreni kartu.
