## Flip-svič juker

rule-flipswitch-deck = Iz dva špila izdvoj devetke, desetke, žandare, dame, kraljeve i kečeve, tako da svaka karta ima dvojnika. Dodaj dva crna džokera, koji se zovu Beni, i dva crvena, koji se zovu Klovn. To su ukupno 52 karte.
rule-flipswitch-deal = Igra od dva do sedam igrača, bez parova. Što ih je više, svako dobija manje karata. Nepodeljene karte leže licem nadole i čine talon.
rule-flipswitch-turn-up = Pre prognoza okreni kartu sa vrha talona. To je okrenuta karta, a njena boja je adut: boja jača od ostale tri. Drži je na oku, jer nova može da stigne svakog časa.
rule-flipswitch-ranking = U boji koja nije adut najjači je kec, a slede kralj, dama, žandar, desetka i devetka.
rule-flipswitch-bowers = Dva žandara su jača od adutskog keca. Najjači je žandar adutske boje, desni bauer. Za njim ide drugi žandar iste farbe, levi bauer. Kad je adut herc, redosled je J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥. Novi adut odmah donosi nove bauere, čak i usred štiha.
rule-flipswitch-left-bower-suit = Levi bauer u svemu pripada adutskoj boji. Dok je adut herc, J♦ je herc: njime odgovaraš na herc, ne odgovaraš na karo, a kad njime pođeš, traži se herc.
rule-flipswitch-bid = Pogledaj karte i reci koliko štihova očekuješ. Niko nikoga ne mora da nadmaši. Najmanja prognoza je 6 sa dvanaest karata, 3 sa deset, 2 sa osam ili sedam i 1 sa pet. Kad igra troje ili više, već taj minimum premašuje broj štihova, pa neko uvek podbaci.
rule-flipswitch-order = Počinje igrač levo od delitelja i ide se u smeru kazaljke na satu. Svako prognozira jednom, naglas, i najviše onoliko štihova koliko ima karata. Ko odnese štih, polazi u sledećem, a svaki sledeći put deli igrač levo od prethodnog delitelja. Svi vide prognoze, odigrane i okrenute karte, kao i obe karte u zameni.
rule-flipswitch-follow-suit = Prvi štih otvara igrač levo od delitelja, bilo kojom kartom. Ako imaš boju te karte, moraš da je odigraš, osim ako igraš džokera. Ako je nemaš, sme svaka karta: možeš da sečeš adutom, ali ne moraš.
rule-flipswitch-trick-winner = Kad svi odigraju, potraži adute: nosi najjači. Ako ih nema, nosi najjača karta tražene boje. Karta bilo koje druge boje je odbačena i ne može da nosi, pa ni kec.
rule-flipswitch-identical-cards = Kad se najjača karta u štihu pojavi dvaput, nosi ona koja je odigrana ranije. Zato je prvi Beni jači od drugog, a štih u kome su samo Klovnovi nosi prvi Klovn.
rule-flipswitch-joker-any-time = Benija ili Klovna smeš da odigraš na svakom potezu, čak i kad imaš traženu boju. Džokeri nemaju boju, pa niko ne može da ti ih izvuče iz ruke.
rule-flipswitch-benny = Beni, crni džoker, jači je od svega, pa i od desnog bauera. Može da izgubi samo od drugog Benija.
rule-flipswitch-clown = Klovn, crveni džoker, slabiji je od svega, pa je sigurna karta kad ne želiš više štihova. Nosi samo štih u kome su sve karte Klovnovi.
rule-flipswitch-joker-lead = Džoker nema boju na koju bi se odgovaralo. Ako štih otvori Klovn, boju određuje prva sledeća karta koja je ima. Ako se Beni pojavi pre takve karte, svako igra šta hoće.
rule-flipswitch-twin-flip = Bliznakinja je karta identična okrenutoj: isti rang, ista boja. Ako je odigraš u štih koji je otvorio neko drugi, odmah se okreće sledeća karta talona i njena boja je novi adut. To je okretanje, a u jednom štihu može ih biti više.
rule-flipswitch-joker-flip = I svaki odigrani džoker izaziva okretanje, bilo da otvara štih ili stiže kasnije. Jedini izuzetak je kad igrač koji polazi umesto toga izabere zamenu džokera.
rule-flipswitch-old-trumps = Kad bliznakinja prebaci adut u drugu boju, karte kojima je u tom štihu sečeno gube moć. Sada su obične odbačene karte, pa karta koju su presekle može opet da vodi.
rule-flipswitch-old-trumps-details = Aduti padaju na isti način i kad okretanje izazove džoker. Padaju samo ako se adut zaista promeni: kad se opet okrene ista boja, ostaju aduti. A ako je štih otvoren adutom, ta boja se i dalje traži, pa mogu da nose kao obične karte.
rule-flipswitch-promotion = O štihu sudi tek kad padne poslednja karta i završi se njeno okretanje, i to za sve karte prema adutu koji tada važi. Tako rano odbačena karta može da završi kao pobednički adut, a stari adut se oporavlja ako se njegova boja vrati. Za bliznakinju koja je izazvala okretanje važi isto što i za ostale.
rule-flipswitch-led-suit-after-flip = Odgovaraj na boju koju prva karta ima u ovom trenutku. Ako je štih otvoren hercom kao adutom, pa se adut promeni, i dalje odgovaraš na herc i herc može da nosi. Samo žandar može da promeni boju: J♦ traži herc dok je levi bauer, a karo kad to nije. Karta koja je bila dozvoljena kad je odigrana ostaje dozvoljena.
rule-flipswitch-one-flip = Odigrana karta okreće najviše jednu kartu talona, čak i džoker koji je ujedno bliznakinja. Okretanja se ne nižu: karta koja postane okrenuta, okretanjem ili zamenom, ne pokreće ništa. Ona koju je pokrila ne vraća se do kraja deljenja.
rule-flipswitch-switch = Ako pođeš bliznakinjom, ništa se ne okreće. Umesto toga moraš da uzmeš okrenutu kartu i na njeno mesto staviš jednu svoju. Boja te karte je novi adut, pa ga ti biraš.
rule-flipswitch-joker-switch = Ako je okrenut džoker, a ti pođeš drugim džokerom iste farbe, smeš da zameniš: uzmi džokera i stavi svoju kartu. Za razliku od obične zamene, o ovoj ti odlučuješ.
rule-flipswitch-switch-details = Zamenu obavlja igrač koji polazi, u bilo kom štihu, pre nego što sledeći odigra. Smeš da staviš svaku kartu koja ti je već bila u ruci, čak i džokera. Ako odbiješ zamenu džokera, sledi obično okretanje. Ako ti je bliznakinja kojom polaziš poslednja karta, nemaš šta da staviš, pa i tada sledi okretanje.
rule-flipswitch-no-trump = Okrenut džoker znači da nijedna boja nije adut i da su svi žandari obični. Tako ostaje dok se ne pojavi drugi džoker. Mi to tumačimo ovako: dok ga neko ne odigra, a njegovo okretanje donosi novu kartu.
rule-flipswitch-empty-stock = Kad se talon potroši, bliznakinje i džokeri nemaju šta da okrenu, pa okrenuta karta ostaje ista. Zamena je i dalje moguća, jer za nju ne treba karta iz talona.
rule-flipswitch-score-exact = Odnesi tačno onoliko štihova kolika ti je prognoza i dobijaš 30 bodova, bila ona velika ili mala.
rule-flipswitch-score-under = Ako podbaciš, ostaješ bez svih 30 bodova i još gubiš 5 po štihu koji nedostaje. Prognoza 3 i jedan odnet štih daju −10.
rule-flipswitch-score-over = Ako odneseš previše, svaki suvišan štih košta te 5 od tvojih 30 bodova. Prognoza 3 i pet odnetih štihova daju 20. Sa sedam ili više štihova viška odlaziš u minus.
rule-flipswitch-match-end = Deli se sve dok nečiji zbir ne dostigne 100 ili ne padne na −100. U oba slučaja pobeđuje onaj ko ima najviše bodova.
rule-flipswitch-match-tie = Uvek prvo dovrši deljenje i upiši svima bodove, pa tek onda proveri da li je partija gotova. Ako više igrača ima najveći zbir, svi oni pobeđuju.

## Druga tumačenja

rule-rival-promotion = Odbačena karta se nikad ne oporavlja. Proveri posle svake karte, kad se završi njeno okretanje ili zamena: karta koja ima boju, a tada nije ni adut ni tražene boje, više ne može da odnese taj štih.
rule-rival-old_trumps = Svaka karta okrenuta sa talona izbacuje sve adute ranije odigrane u tom štihu, čak i ako je štih njima otvoren i čak i ako se okrene ista boja. Na boju se odgovara kao i obično. Ako ne ostane nijedna karta koja može da nosi, štih pripada prvoj karti koja nije Klovn.
rule-rival-ties = Kad se najjača karta pojavi dvaput, nosi ona koja je odigrana kasnije.
rule-rival-switch = Nijedna zamena nije obavezna. Igrač koji je ne želi okreće sledeću kartu talona.

## Tikkipokka

rule-tikkipokka-deck = Uzmi jedan običan špil od 52 karte, bez džokera, i celog ga promešaj pre svakog deljenja.
rule-tikkipokka-deal = Igra od dva do četiri igrača, bez parova, i svako dobija pet karata. Aduta nikad nema.
rule-tikkipokka-exchange = Pre štihova imaš jednu priliku da popraviš ruku. Označi karte koje zadržavaš, od nijedne do svih pet. Umesto ostalih dobijaš nove.
rule-tikkipokka-order = Sve ide u smeru kazaljke na satu. Prvi menja igrač koji će i poći, a nove karte stižu sa vrha talona. Ostali vide koliko karata menjaš, ali ne i koje. Karte koje daš ostaju van tog deljenja.
rule-tikkipokka-follow-suit = Ako imaš boju prve karte u štihu, moraš da odigraš tu boju. Ako je nemaš, sme svaka karta.
rule-tikkipokka-must-beat = Propuštanja nema. Ako u traženoj boji imaš kartu jaču od one koja trenutno vodi, moraš da odigraš takvu kartu. Ako ih imaš više, biraš koju ćeš.
rule-tikkipokka-trick-winner = Mogu da nose samo karte tražene boje, i to najjača: kec je najjači, a dvojka najslabija. Ko odnese štih, polazi u sledećem.
rule-tikkipokka-last-trick = Bodove donosi samo peti štih. Zove se tikki i vredi 2 boda. Prva četiri odlučuju jedino ko polazi i koje karte ostaju za kraj.
rule-tikkipokka-deuce-finish = Odnesi peti štih dvojkom i dobijaš 3 boda umesto 2. Za to treba da njome pođeš kad niko drugi nema tu boju. Dvojka koja izgubi štih ne donosi ništa.
rule-tikkipokka-poker-hand = Pet karata koje imaš posle zamene ujedno su tvoja poker ruka, i ona važi i pošto ih odigraš. Na kraju se ruke porede i boduje se samo najbolja. Ta nagrada ne zavisi od poslednjeg štiha.
rule-tikkipokka-poker-points = Svaka sledeća kombinacija vredi bod više: par 1, dva para 2, triling 3, kenta 4, boja 5, ful 6, poker 7 i kenta u boji 8. Ako ni najbolja ruka nema kombinaciju, niko ne dobija bodove.
rule-tikkipokka-wheel = Kec sme da se računa kao jedinica, u kenti A 2 3 4 5. Svaka druga kenta je jača od nje. Kec ne može da stoji u sredini, pa Q K A 2 3 nije kenta.
rule-tikkipokka-poker-ties = Kad dve ruke imaju istu kombinaciju, uporedi rangove koji je čine, pa preostale karte od najjače naniže. Boje nikad ne odlučuju. Ako su najbolje ruke jednake do kraja, svaka dobija sve bodove.
rule-tikkipokka-lead-rotation = Protiv računara u prvom deljenju polaziš ti. U svakom novom deljenju polazi sledeći igrač, bez obzira na ishod prethodnog.
rule-tikkipokka-match-end = Bodove za poslednji štih i poker ruku upiši zajedno, posle poslednje karte. Čim neko ima 15 ili više, partija je gotova i pobeđuje najveći zbir. Igrači izjednačeni na vrhu dele pobedu.

## Natpisi u primerima

rule-label-spades = Svaki pik dvaput
rule-label-hearts = Svaki herc dvaput
rule-label-clubs = Svaki tref dvaput
rule-label-diamonds = Svaki karo dvaput
rule-label-jokers = Svaki džoker dvaput
rule-label-high = Od keca
rule-label-low = Do dvojke
rule-label-suits = U četiri boje
rule-label-high-card = Visoka karta: { $points }
rule-label-pair = Par: { $points }
rule-label-two-pair = Dva para: { $points }
rule-label-three-of-a-kind = Triling: { $points }
rule-label-straight = Kenta: { $points }
rule-label-flush = Boja: { $points }
rule-label-full-house = Ful: { $points }
rule-label-four-of-a-kind = Poker: { $points }
rule-label-straight-flush = Kenta u boji: { $points }
rule-label-players = Igrača
rule-label-cards-each = Karata po igraču
rule-label-stock = Talon
rule-label-lowest-bid = Najmanja prognoza
rule-label-then = Šta sledi
rule-label-goes-on = Igrač { $number } polazi u novom deljenju
rule-label-wins =
    { $count ->
        [1] Pobeđuje igrač { $first }
       *[other] Pobeđuju igrači { $first } i { $last }
    }

## Stranice u docs/rules

rule-page-written = Pisano pravilo
rule-page-ruling = Naše tumačenje
rule-page-intro = Pisano pravilo potiče iz izvornog teksta igre. Tumačenje je naša odluka o pitanju koje taj tekst ostavlja otvorenim.
rule-page-rival = Drugo tumačenje
rule-page-summary = Na jednoj strani
rule-page-glossary = Rečnik
rule-page-meaning = Značenje
rule-page-turn-ups =
    { $count ->
        [1] Okrenuta karta
       *[other] Okrenute karte, redom
    }
rule-page-trick = Štih, redom
rule-page-so-far = Do sada odigrano
rule-page-winner = Nosi štih
rule-page-hand = Ruka sledećeg igrača
rule-page-allowed = Sme da se odigra
rule-page-bid = Ruka za prognozu { $bid }
rule-page-scored = Prognoza { $bid }, odneto { $tricks }, bodovi { $points }
rule-page-dealt = Podeljeno
rule-page-kept = Zadržano
rule-page-exchanged = Posle zamene
rule-page-best = Najbolja ruka, bodovi: { $points }
rule-page-beaten = Bez bodova za ruku
rule-page-draws = { $name } vuče
rule-page-leads = { $name } polazi
