coach-move-keep = „zadrži { $cards }“
coach-move-keep-none = „zameni sve“
coach-stand = Tih pet karata već čini kombinaciju ({ $combination }).
coach-stand-for-trick = To nije poker kombinacija, pa igraš na poslednji štih.
coach-keep-none = Ništa u ruci { $cards } ne vredi koliko pet novih karata.
coach-keep-matched = { $cards } su istog ranga i već čine kombinaciju.
coach-keep-also = Visoke karte, kao { $cards }, pomažu da odneseš poslednji štih.
coach-keep-draw =
    Vuci na { $flush ->
        [yes] fleš
       *[no] kentu
    }: kentu ili nešto jače daje ti { $outs } od 47 neviđenih karata.
coach-keep-suit = Duga boja pomaže da zadržiš izlaz do poslednjeg štiha.
coach-keep-high = Visoke karte pomažu da odneseš poslednji štih i daju najjače parove.
coach-keep = Ostale vrede manje od novih karata.
coach-improves = Jaču kombinaciju od sadašnje dobijaš u { $chance }% izvlačenja.
coach-poker-alone =
    Samo za poker ruku najbolje je { $none ->
        [yes] zameniti sve
       *[no] zadržati { $cards }
    }, ali bodove nosi samo najbolja ruka, a računa se i poslednji štih.
coach-only-last = Bodove donosi samo peti štih.
coach-open-top = Niko nema jaču, pa zadržavaš izlaz.
coach-beat = Moraš da odigraš jaču kartu od karte { $ahead }.
coach-under = Nemaš jaču od karte { $ahead }, ali moraš da odgovoriš na boju.
coach-discard = Ne možeš da odgovoriš na boju karte { $ahead }, pa odbacuješ.
coach-save-last = Za poslednji štih ostaje ti { $card }.
coach-save-deuce = Za poslednji štih ostaje ti { $card }, a dvojka koja ga odnese vredi 3.
coach-save-best = Tako ti ostaje { $card }, tvoja najjača karta.
coach-last-trick = Poslednji štih tada nosiš u oko { $chance }% slučajeva.
coach-last-trick-against = Poslednji štih tada nosiš u oko { $chance }% slučajeva, a posle poteza { $rival } u { $other }%.
coach-do-keep = Zadrži { $cards }.
coach-do-keep-none = Zameni sve.
