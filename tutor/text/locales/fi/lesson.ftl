lesson-trick =
    { $game ->
        [tikkipokka] korttikierros
       *[flipswitch] tikki
    }
lesson-tricks =
    { $game ->
        [tikkipokka] korttikierrosta
       *[flipswitch] tikkiä
    }

## Goals

lesson-goal-watch = Seuraa peliä siirto kerrallaan.
lesson-goal-coached = Pelaa koko jako valmentajan kanssa.
lesson-goal-legal =
    { $phase ->
        [bid] Tee sääntöjen sallima lupaus.
        [exchange] Pidä haluamasi kortit.
       *[play] Pelaa sääntöjen sallima kortti.
    }
lesson-goal-win-this = Voita tämä { lesson-trick }.
lesson-goal-win-last = Voita viimeinen { lesson-trick }.
lesson-goal-win-later = Voita { $number }. { lesson-trick }.
lesson-goal-lose-this = Häviä tämä { lesson-trick }.
lesson-goal-lose-last = Häviä viimeinen { lesson-trick }.
lesson-goal-lose-later = Häviä { $number }. { lesson-trick }.
lesson-bound =
    { $bound ->
        [at_least] vähintään
        [at_most] enintään
       *[exactly] tasan
    }
lesson-goal-tricks =
    Voita { lesson-bound } { $count ->
        [one] { $count } { lesson-trick }
       *[other] { $count } { lesson-tricks }
    } (mahdollisia on { $total }).
lesson-goal-tricks-all = Voita jokainen { lesson-trick }.
lesson-goal-tricks-none = Älä voita yhtään { lesson-tricks }.
lesson-goal-score =
    Hanki { lesson-bound } { $count ->
        [one] { $count } piste
       *[other] { $count } pistettä
    }.
lesson-goal-trump =
    { $which ->
        [this] Kun tämä tikki päättyy, valtin pitää olla { $suit }.
       *[later] Kun { $number }. tikki päättyy, valtin pitää olla { $suit }.
    }
lesson-goal-no-trump =
    { $which ->
        [this] Kun tämä tikki päättyy, valttia ei saa olla.
       *[later] Kun { $number }. tikki päättyy, valttia ei saa olla.
    }
lesson-goal-pick-legal = Valitse kaikki kortit, jotka saat pelata.
lesson-goal-order = Järjestä kortit vahvimmasta heikoimpaan.
lesson-goal-coming = Vielä tulossa – { $moves }.
lesson-goal-leader = Tämän jaon aloittaja: { $name }.
lesson-goal-hands = Pokerikädet – { $hands }.
lesson-goal-tikki-only = Pisteitä saa nyt vain tikistä.
lesson-goal-predict-winner = Kenelle tämä { lesson-trick } menee?
lesson-goal-predict-trump = Mikä on sen jälkeen valtti?
lesson-goal-predict-suit = Mitä maata seuraavan pelaajan on tunnustettava?
lesson-goal-predict-score = Montako pistettä saat tästä jaosta?
lesson-goal-predict-match = Jatkuuko peli tämän jaon jälkeen? Jos ei, kuka voittaa?
lesson-goal-predict-leader = Kuka aloittaa seuraavan jaon?
lesson-goal-bid = Tee lupaus, jonka pystyt pitämään tasan, pelasivat muut mitä tahansa.
lesson-goal-switch = Aseta kortti, jonka jälkeen sinulla on eniten valtteja.
lesson-goal-keep = Pidä kortit, joilla saat todennäköisimmin vähintään tämän käden: { $combination }.
lesson-goal-best-hand = Kenellä on paras pokerikäsi?
lesson-goal-count-deck = Montako korttia pakassa on?
lesson-goal-count-cards = Montako tällaista korttia koko pakassa on: { $cards }?
lesson-goal-count-hand = Montako korttia kukin saa, kun pelaajia on { $players }?
lesson-goal-count-stock = Montako korttia jää jakamatta, kun pelaajia on { $players }?
lesson-goal-count-minimum-bid = Mikä on pienin sallittu lupaus, kun pelaajia on { $players }?
lesson-goal-count-poker-points = Montako pistettä pokerikätesi tuo, jos se on paras?

## Answers

lesson-option-goes-on = peli jatkuu
lesson-option-shared = jaettu ykkössija
lesson-option-no-suit = ei mitään maata
lesson-percent = { $whole } %
lesson-percent-part = { $whole },{ $part } %

## Results

lesson-result-right = Oikein: { $answer }.
lesson-result-wrong = Ei, vastaus ei ole ”{ $answer }”.
lesson-result-wrong-seat = Ei, vastaus ei ole { $name }.
lesson-result-wrong-you = Ei, se et ole sinä.
lesson-result-more = Enemmän kuin { $answer }.
lesson-result-fewer = Vähemmän kuin { $answer }.
lesson-result-legal = Se meni sääntöjen mukaan.
lesson-result-win-met = Se oli { $number }. { lesson-trick }, juuri se, jonka tarvitsit.
lesson-result-win-missed = Sinun piti voittaa se itse.
lesson-result-lose-met = Vältit voiton, kuten pitikin.
lesson-result-lose-missed = Voitit, vaikka tarkoitus oli hävitä.
lesson-result-tricks-met =
    Sinulla on { $won ->
        [one] { $won } { lesson-trick }
       *[other] { $won } { lesson-tricks }
    }: tavoite täyttyi.
lesson-result-tricks-over =
    Sinulla on nyt { $won ->
        [one] { $won } { lesson-trick }
       *[other] { $won } { lesson-tricks }
    }, mutta yläraja on { $count }.
lesson-result-tricks-short =
    Tavoite oli { $count ->
        [one] { $count } { lesson-trick }
       *[other] { $count } { lesson-tricks }
    }, mutta nyt määräksi jää enintään { $most }.
lesson-result-score-met = Yhteensä pisteitä on { $points }.
lesson-result-score-missed = Pistemääräsi on { $points }, vaikka tavoite oli { $count }.
lesson-result-score-wanted = Tavoite oli { lesson-bound } { $count }.
lesson-result-trump-met = Käännetty kortti on { $card }, joten valtti on { $suit }.
lesson-result-trump-none = Käännetty kortti on jokeri ({ $card }), joten valttia ei ole.
lesson-result-trump-missed = Valtin piti olla { $wanted }.
lesson-result-trump-unwanted = Esiin piti saada jokeri, jotta valttia ei olisi.
lesson-result-bid-met = Pelasivat muut miten tahansa, saat tikkejä tasan { $count }.
lesson-result-bid-over = Lupaus { $count } ei ole varma: muut voivat pakottaa sinut voittamaan enemmän, kuten tässä kävi.
lesson-result-bid-short = Lupaus { $count } ei ole varma: muut voivat jättää sinut vajaaksi, kuten tässä kävi.
lesson-result-switch-met =
    Kun käännetty kortti on { $card }, sinulla on { $count ->
        [one] { $count } valtti
       *[other] { $count } valttia
    }. Enempää ei voi saada.
lesson-result-switch-missed =
    Kun käännetty kortti on { $card } ({ $suit }), sinulla on { $count ->
        [one] { $count } valtti
       *[other] { $count } valttia
    }. Toisella kortilla niitä olisi { $best }.
lesson-result-switch-flip = Käännössä valtin määrää pakka. Kun asetat kortin, valitset sen itse.
lesson-result-keep-odds =
    { $kept ->
        [0] Jos et pidä mitään
       *[other] Jos pidät kortit { $cards }
    }, tavoitteen ({ $combination } tai parempi) todennäköisyys on { $chance }.
lesson-result-keep-met = Mikään valinta ei ole parempi, nostitpa tällä kertaa mitä tahansa.
lesson-result-keep-made = Sinulla on jo tarvittava käsi ({ $combination }), ja tämä rikkoisi sen.
lesson-result-keep-missed = Toisella valinnalla se on { $chance }.
lesson-result-pick-met = Oikein. Saat pelata: { $cards }.
lesson-result-pick-forbidden = Tässä ei saa pelata: { $cards }.
lesson-result-order-met = Oikein, vahvimmasta alkaen: { $cards }.
lesson-deed =
    { $kind ->
        [bid] lupasit { $what }
        [switch] panit tilalle kortin { $what }
        [flip] jätit vaihdon tekemättä
        [keep] jätit käteesi { $what }
        [keep-none] vaihdoit kaikki viisi korttia
       *[play] pelasit kortin { $what }
    }
lesson-lost-earlier = Tilaisuus meni jo aiemmin, kun { lesson-deed }.
lesson-taken-back = Tilaisuus meni, kun { lesson-deed }, joten se siirto on peruttu.

## Why a card may be played

lesson-allowed-lead = { $card } puuttuu: aloittaja saa pelata minkä tahansa kortin.
lesson-allowed-joker = { $card } puuttuu: jokerin saa pelata aina.
lesson-allowed-free = { $card } puuttuu: jokerien jälkeen ei ole tunnustettavaa maata.
lesson-allowed-bower = { $card } puuttuu: se on vasen bower, joten sen maa on { $suit }.
lesson-allowed-follows = { $card } puuttuu: se tunnustaa maata ({ $suit }), eikä arvolla ole väliä.
lesson-allowed-void = { $card } puuttuu: sinulla ei ole aloitusmaata ({ $suit }), joten mikä tahansa kortti käy.
lesson-allowed-void-bower = { $card } puuttuu: { $bower } on vasen bower ja siis valtti, joten aloitusmaata ({ $suit }) ei ole ja mikä tahansa kortti käy.
lesson-allowed-beats = { $card } puuttuu: se on korkeampi kuin { $best }, ja mikä tahansa saman maan korkeampi kortti käy.
lesson-allowed-under = { $card } puuttuu: { $best } on sinulle liian korkea ylitettäväksi, joten mikä tahansa saman maan kortti käy.

## Why one card ranks above another

lesson-above-benny = { $high } on vahvempi kuin { $low }: Benny voittaa kaikki muut kortit.
lesson-above-clown = { $high } on vahvempi kuin Klovni, joka häviää kaikille muille korteille.
lesson-above-right = { $high } on vahvempi kuin { $low }: valttisotilas on oikea bower, korkein valtti.
lesson-above-left = { $high } on vahvempi kuin { $low }: se on vasen bower, toiseksi korkein valtti.
lesson-above-trump = { $high } on vahvempi kuin { $low }: jokainen valtti voittaa muiden maiden kortit.
lesson-above-trumps = { $high } on vahvempi kuin { $low }: bowerien jälkeen valttien järjestys on A K Q 10 9.
lesson-above-plain = { $high } on vahvempi kuin { $low }: tämän maan järjestys on A K Q J 10 9.
lesson-above-ace-high = { $high } on vahvempi kuin { $low }: järjestys on A K Q J ja sitten kympistä kakkoseen.

## Why a card does not win

lesson-loses-clown = Klovni häviää kaikille muille korteille.
lesson-loses-benny = { $card } ei voita Bennyä.
lesson-loses-house = Tämän pöydän kotisäännön mukaan { $card } putosi kisasta kesken tikin.
lesson-loses-identical = Tikissä on kaksi samanlaista korttia ({ $card }), joten järjestys ratkaisee.
lesson-loses-old-trump = { $card } oli valtti vain siihen asti, kun käännetty kortti vaihtui.
lesson-loses-off-suit = { $card } on tässä pelkkä sakkaus, oli se kuinka korkea tahansa.
lesson-loses-trumped = { $card } tunnustaa maata, mutta { $best } on valtti.
lesson-loses-bower = { $card } on valtti, mutta { $best } on bower ja siksi korkeampi.
lesson-loses-lower = { $card } on matalampi kuin { $best }.

## Trump and the suit to follow

lesson-trump-gone = Se päti vain, kun käännetty kortti oli { $old }. Tilalle tuli { $new }.
lesson-trump-never = Vain käännetty kortti määrää valtin, eikä yksikään niistä antanut tätä tulosta.
lesson-suit-set = { $card } määrää tunnustettavan maan: { $suit }.
lesson-suit-bower = { $card } määrää tunnustettavan maan, ja vasempana bowerina se on valtti: { $suit }.
lesson-suit-none = Tikin alussa on jokeri eikä maata ole määrätty, joten minkä tahansa kortin saa pelata.
lesson-suit-was = { $card } kuului siihen maahan vain valtin vaihtumiseen asti.
lesson-suit-printed = Se maa on painettu korttiin { $card }, mutta vasen bower ei kuulu painettuun maahansa.
lesson-suit-some = Kortilla { $card } on maa, joten sitä on tunnustettava.
lesson-suit-trump = Se maa on valttia, mutta tunnustettavan maan määrää aloitus.
lesson-suit-other = Mikään kortti ei ole määrännyt sitä maata ({ $suit }).

## Scores, matches and counts

lesson-score-other = Lupauksella { $count } pistemäärä on { $answer }, kun tikkejä on { $tricks }.
lesson-score-never = Lupauksella { $count } pistemäärä ei voi tässä jaossa olla { $answer }.
lesson-score-parts = Saat tikistä { $tikki } ja pokerikädestä { $poker }, yhteensä { $total }.
lesson-score-tikki = Pisteesi tikistä: { $tikki }.
lesson-match-totals = Tämän jaon jälkeen – { $totals }.
lesson-match-not-over =
    Kenelläkään ei ole vielä { $game ->
        [tikkipokka] 15
       *[flipswitch] 100 tai −100
    } pistettä.
lesson-match-over = Pistemäärä { $total } päättää pelin.
lesson-match-alone = Vain yhdellä pelaajalla on suurin pistemäärä, { $best }.
lesson-match-equal = Toisellakin pelaajalla on { $best }.
lesson-match-lower = Se pistemäärä on { $total }, ja suurin on { $best }.
lesson-leader-same = Kukaan ei aloita kahta jakoa peräkkäin: vuoro siirtyy myötäpäivään.
lesson-leader-winner = Viimeinen { lesson-trick } ei vaikuta asiaan: vuoro siirtyy tämän jaon aloittajasta ({ $name }) yhden paikan myötäpäivään.
lesson-leader-other = Vuoro siirtyy tämän jaon aloittajasta ({ $name }) vain yhden paikan myötäpäivään.
lesson-poker-equal = Toisessa kädessä on samat arvot kuin kädessä { $cards }, eivätkä maat ratkaise.
lesson-poker-card = Kädessä { $cards } on sama yhdistelmä kuin parhaassa ({ $combination }), mutta { $high } on korkeampi kuin { $low }.
lesson-poker-lower = { $cards }: { $combination }. Toinen käsi on parempi: { $best_combination }.
lesson-fact-deck =
    { $game ->
        [tikkipokka] Pakassa on neljän maan kortit kakkosesta ässään, yksi kutakin, eikä jokereita.
       *[flipswitch] Pakassa on neljän maan kortit yhdeksiköstä ässään, kaksi kutakin, sekä kaksi Bennyä ja kaksi Klovnia.
    }
lesson-fact-hand = Kun pelaajia on { $players }, kukin saa { $size } korttia.
lesson-fact-stock = Käsiin menee { $players } × { $size } korttia, ja pakassa on alussa 52.
lesson-fact-minimum-bid = Kun pelaajia on { $players }, kädessä on { $size } korttia, ja käden koko määrää vähimmäislupauksen.
lesson-fact-poker-points = Kätesi on { $cards }: { $combination }.

## Hints

lesson-hint-look = Lue tavoite uudelleen ja katso pöydän kortteja.
lesson-hint-either = Valitse näistä kahdesta: { $one } tai { $other }.
lesson-hint-answer = Vastaus: { $answer }.
lesson-hint-count = Sallittuja kortteja on { $count }.
lesson-hint-keep = Pidettäviä kortteja on { $count }.
lesson-hint-top = Vahvin on { $card }.
lesson-hint-pick = Valitse nämä: { $cards }.
lesson-hint-order = Järjestys on { $cards }.

## tutor check

lesson-check-ok = ok      { $id } ({ $game }): { $rules }
lesson-check-failed = VIRHE   { $id } ({ $game })
lesson-check-total = Tarkistuksen läpäisseet tasot: { $passed }/{ $total }.
lesson-error-unsolvable = Mikään valinta ei vie tavoitteeseen. Muuta tavoitetta, kortteja tai vastustajien siirtoja.
lesson-error-cannot-fail = Jokainen valinta kelpaa, joten opittavaa ei ole. Lisää väärä tai kielletty vaihtoehto.
lesson-error-needs-unseen = Vastaus riippuu kortista, jota oppija ei näe. Aseta open = true, näytä pakan kortteja avaimella shown tai muuta tilannetta.
lesson-error-hints-fail = Vihjeitä seuraamalla taso ei ratkea.
lesson-error-no-reason = Väärä vastaus { $answer } jää ilman perustelua.
lesson-error-rule-unused = Tasossa ei tarvita näitä sääntöjä: { $rules }. Siinä tarvitaan: { $used }.
lesson-error-untranslated = Teksti puuttuu kieliltä: { $languages }.
lesson-error-too-large = Oppitunti on liian laaja todistettavaksi: haku ylitti { $limit } tilanteen rajan. Aloita myöhemmin tai vähennä kortteja.

## Mistakes in a lesson file

lesson-error-bad-id = ”{ $typed }” ei kelpaa tunnukseksi. Käytä enintään { $limit } merkkiä: a–z, numerot ja yhdysmerkit, esimerkiksi oma-tunti.
lesson-error-id-taken = Tunnus { $id } on jo toisella oppitunnilla. Anna tälle oma.
lesson-error-unknown = Tasoa tunnuksella ”{ $typed }” ei ole.
lesson-error-no-folder = Tämä ei ole luettavissa oleva kansio. Tarkista polku.
lesson-error-empty-folder = Tässä kansiossa ei ole oppitunteja. Oppitunti on tiedosto, jonka nimi päättyy .toml.
lesson-error-more-files = { $first } Myös näissä tiedostoissa on virhe: { $files }.
lesson-error-text-too-long = Teksti ylittää { $limit } merkin rajan. Lyhennä sitä.
lesson-error-one-amount = Tämä tavoite tarvitsee täsmälleen yhden avaimista exactly, at_least ja at_most.
lesson-error-key-unused = Tämä kysymys ei käytä avainta { $key }. Poista se.
lesson-error-other-game = ”{ $goal }” kuuluu toiseen peliin. Valitse toinen tavoite.
lesson-error-no-seat = Tämän jaon paikat ovat 0–{ $most }.
lesson-error-totals = Anna yksi pistemäärä kullekin pelaajalle, yhteensä { $players }.
lesson-error-match-over = Näillä pisteillä peli olisi jo ohi. Anna pisteet ennen tätä jakoa.
lesson-error-note-late = Huomautus liittyy siirtoon, jota ei ole: viimeinen on numero { $most }.
lesson-error-nothing-follows = Tämä tavoite tarvitsee siirron kohdan start jälkeen. Pienennä arvoa start tai lisää siirtoja.
lesson-error-whole-deal = Valmennettu jako alkaa alusta, lupauksista tai vaihdosta. Poista start ja bidding.
lesson-error-not-your-turn = Siirron { $moves } jälkeen ei ole oppijan vuoro. Muuta arvoa start tai seat.
lesson-error-wrong-phase =
    Tämän tavoitteen on alettava, kun vuorossa on { $phase ->
        [bid] lupaus
        [switch] käännetyn kortin vaihto
        [exchange] vaihto
       *[play] kortin pelaaminen
    }. Muuta arvoa start.
lesson-error-no-such-trick = Tästä kohdasta alkaen arvon trick on oltava { $least }–{ $most }.
lesson-error-decided = Tavoite on mahdoton jo ennen oppijan siirtoa. Muuta lukua tai aloita aiemmin.
lesson-error-no-score = Tämä tavoite tarvitsee pisteet. Poista bidding = false.
lesson-error-needs-open = Tämä tavoite arvioidaan kaikkien käsien perusteella. Aseta open = true.
lesson-error-needs-closed = Todennäköisyyksissä kaikki muut kortit ovat piilossa. Poista open ja shown.
lesson-error-bid-needs-shown = Kääntö voi paljastaa piilossa olevan kortin, joten lupausta ei voi arvioida. Kasvata arvoa shown tai poista käsistä jokerit ja kaksoset.
lesson-error-no-order = Näillä korteilla ei ole yhtä järjestystä. Anna vähintään kaksi korttia ja enintään yksi muu maa kuin valtti.
lesson-error-end-with-trick = Siirtojen on päätyttävä sen kierroksen viimeiseen korttiin, jossa kysymys esitetään.
lesson-error-end-in-trick = Siirtojen on päätyttävä kesken kierroksen, kun joku on vielä pelaamatta.
lesson-error-end-after-switch = Siirrot päättyvät ennen käännetyn kortin vaihtoa. Lisää switch tai flip.
lesson-error-end-with-deal = Tässä tavoitteessa siirtojen on jatkuttava jaon loppuun.
lesson-error-no-next-deal = Peli päättyy tähän jakoon, joten seuraavaa ei tule. Muuta arvoa totals.
lesson-error-not-an-answer = Se ei ole mikään tarjotuista vastauksista.
