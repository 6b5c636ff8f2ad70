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
lesson-goal-move = Sinun siirtosi: mitä teet?
lesson-goal-best = Etsi paras siirto.
lesson-goal-pick-legal = Valitse kaikki kortit, jotka saat pelata.
lesson-goal-order = Järjestä kortit vahvimmasta heikoimpaan.
lesson-goal-coming = Vielä tulossa – { $moves }.
lesson-goal-predict-winner = Kenelle tämä { lesson-trick } menee?
lesson-goal-predict-suit = Mitä maata seuraavan pelaajan on tunnustettava?
lesson-goal-predict-score = Montako pistettä saat tästä jaosta?
lesson-goal-predict-match = Jatkuuko peli tämän jaon jälkeen? Jos ei, kuka voittaa?
lesson-goal-predict-leader = Tämän jaon aloittaja: { $name }. Kuka aloittaa seuraavan jaon?
lesson-goal-count-deck = Montako korttia pakassa on?
lesson-goal-count-cards = Montako tällaista korttia koko pakassa on: { $cards }?
lesson-goal-count-hand = Montako korttia kukin saa, kun pelaajia on { $players }?
lesson-goal-count-stock = Montako korttia jää jakamatta, kun pelaajia on { $players }?

## Answers

lesson-option-goes-on = peli jatkuu
lesson-option-shared = jaettu ykkössija
lesson-percent = { $number } %

## Results

lesson-result-right = Vastaus on { $answer }.
lesson-result-wrong = Ei, vastaus ei ole ”{ $answer }”.
lesson-result-wrong-seat = Ei, vastaus ei ole { $name }.
lesson-result-wrong-you = Ei, se et ole sinä.
lesson-result-more = Enemmän kuin { $answer }.
lesson-result-fewer = Vähemmän kuin { $answer }.
lesson-result-also = Jako jatkuu toisella hyvällä siirrolla: { $scripted }.
lesson-result-not-asked = Siirtosi ({ $move }) on sallittu, mutta ei se, jota kysytään.
lesson-result-costs-points = Silloin muut voivat pitää pisteesi luvussa { $left }. Toisella siirrolla varma tulos on { $best }.
lesson-result-costs-tricks = Silloin muut voivat pitää tikkisi luvussa { $left }. Toisella siirrolla varma tulos on { $best }.
lesson-result-legal = Se meni sääntöjen mukaan.
lesson-result-win-met = Se oli { $number }. { lesson-trick }, juuri se, jonka tarvitsit.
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
lesson-result-score-wanted = Tavoite oli { lesson-bound } { $count }.
lesson-result-pick-met = Saat pelata: { $cards }.
lesson-result-pick-forbidden = Tässä ei saa pelata: { $cards }.
lesson-result-order-met = Vahvimmasta alkaen: { $cards }.
lesson-result-pick-missed = Valinnastasi puuttuu { $card }.
lesson-lost-earlier = Tilaisuus meni jo aiemmin, kun { $deed }.
lesson-taken-back = Tilaisuus meni, kun { $deed }, joten se siirto on peruttu.
lesson-refuted = Vastustajat löysivät siihen vastauksen ({ $reply }).

## Why a card may be played

lesson-allowed-lead = Aloittaja saa pelata minkä tahansa kortin, joten myös { $card } käy.
lesson-allowed-follows = { $card } on aloitusmaata ({ $suit }), eikä arvolla ole väliä.
lesson-allowed-void = Sinulla ei ole aloitusmaata ({ $suit }), joten mikä tahansa kortti käy, myös { $card }.

## Why one card ranks above another

lesson-above-ace-high = { $high } on vahvempi kuin { $low }: järjestys on A K Q J ja sitten kympistä kakkoseen.

## Why a card does not win

lesson-loses-off-suit = { $card } ei ole aloitusmaata, joten se ei voi voittaa.
lesson-loses-lower = { $card } on matalampi kuin { $best }.

## The suit to follow

lesson-suit-set = { $card } määrää aloitusmaan: { $suit }.
lesson-suit-other = Mikään kortti ei tee siitä ({ $suit }) aloitusmaata.

## Scores, matches and counts

lesson-match-totals = Tämän jaon jälkeen – { $totals }.
lesson-match-over = Pistemäärä { $total } päättää pelin.
lesson-match-alone = Vain yhdellä pelaajalla on suurin pistemäärä, { $best }.
lesson-match-equal = Myös toisella pelaajalla on pisteitä { $best }.
lesson-match-lower = Sillä pelaajalla ({ $name }) on pisteitä { $total }, mutta toisella on enemmän: { $best }.
lesson-leader-same = Kukaan ei aloita kahta jakoa peräkkäin: vuoro siirtyy myötäpäivään.
lesson-leader-winner = Viimeinen { lesson-trick } ei vaikuta asiaan: vuoro siirtyy tämän jaon aloittajasta ({ $name }) yhden paikan myötäpäivään.
lesson-leader-other = Vuoro siirtyy tämän jaon aloittajasta ({ $name }) vain yhden paikan myötäpäivään.
lesson-fact-hand = Kun pelaajia on { $players }, kukin saa { $size } korttia.
lesson-fact-stock = Käsiin menee { $players } × { $size } korttia, ja pakassa on alussa { $deck }.

## Hints

lesson-hint-look = Lue tavoite uudelleen ja katso pöydän kortteja.
lesson-hint-either = Valitse näistä kahdesta: { $one } tai { $other }.
lesson-hint-answer = Vastaus: { $answer }.
lesson-hint-count = Sallittuja kortteja on { $count }.
lesson-hint-top = Vahvin on { $card }.
lesson-hint-pick = Valitse nämä: { $cards }.
lesson-hint-order = Järjestys on { $cards }.
lesson-hint-none = Tästä ei löytynyt tietä tavoitteeseen, joten lisää vihjeitä ei ole.

## tutor check

lesson-check-ok = ok      { $id } ({ $game }): { $rules }
lesson-check-failed = VIRHE   { $id } ({ $game })
lesson-check-too-large-to-defend = Asema on liian suuri ratkaistavaksi, joten vastustajat noudattavat annettuja siirtoja, kunnes se pienenee.
lesson-check-no-sure-move = Mikään ensimmäinen siirto ei takaa tavoitetta kaikkea puolustusta vastaan, joten vastustajat noudattavat annettuja siirtoja, kunnes varma siirto tulee tarjolle.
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

lesson-error-fails-check = Oppitunti ”{ $id }” ei läpäise tarkistusta. { $cause }
lesson-error-no-levels = Luettelossa ei ole tasoja.
lesson-error-bad-id = ”{ $typed }” ei kelpaa tunnukseksi. Käytä enintään { $limit } merkkiä: a–z, numerot ja yhdysmerkit, esimerkiksi oma-tunti.
lesson-error-id-taken = Tunnus { $id } on jo toisella oppitunnilla. Anna tälle oma.
lesson-error-unknown = Tasoa tunnuksella ”{ $typed }” ei ole.
lesson-error-no-folder = Tämä ei ole luettavissa oleva kansio. Tarkista polku.
lesson-error-empty-folder = Tässä kansiossa ei ole oppitunteja. Oppitunti on tiedosto, jonka nimi päättyy .toml.
lesson-error-more-files = Useassa tiedostossa on virhe. { $first } Muut: { $files }.
lesson-error-text-too-long = Teksti ylittää { $limit } merkin rajan. Lyhennä sitä.
lesson-error-one-amount = Tämä tavoite tarvitsee täsmälleen yhden avaimista exactly, at_least ja at_most.
lesson-error-key-unused = Tämä kysymys ei käytä avainta { $key }. Poista se.
lesson-error-other-game = ”{ $goal }” kuuluu toiseen peliin. Valitse toinen tavoite.
lesson-error-no-seat = Tämän jaon paikat ovat 0–{ $most }.
lesson-error-totals = Anna yksi pistemäärä kullekin pelaajalle, yhteensä { $players }.
lesson-error-match-over = Näillä pisteillä peli olisi jo ohi. Anna pisteet ennen tätä jakoa.
lesson-error-note-late = Huomautus liittyy siirtoon, jota ei ole: viimeinen on numero { $most }.
lesson-error-nothing-follows = Tämä tavoite tarvitsee siirron kohdan start jälkeen. Pienennä arvoa start tai lisää siirtoja.
lesson-error-whole-deal = Valmennettu jako alkaa ensimmäisestä siirrosta. Poista start.
lesson-error-not-your-turn = Siirron { $moves } jälkeen ei ole oppijan vuoro. Kysy toisen siirron kohdalla tai muuta arvoa seat.
lesson-error-no-such-trick = Tästä kohdasta alkaen arvon trick on oltava { $least }–{ $most }.
lesson-error-decided = Tavoite on mahdoton jo ennen oppijan siirtoa. Muuta lukua tai aloita aiemmin.
lesson-error-needs-open = Tämä tavoite arvioidaan kaikkien käsien perusteella. Aseta open = true.
lesson-error-no-order = Näillä korteilla ei ole yhtä järjestystä. Anna vähintään kaksi korttia ja enintään yksi muu maa kuin valtti.
lesson-error-end-with-trick = Siirtojen on päätyttävä sen kierroksen viimeiseen korttiin, jossa kysymys esitetään.
lesson-error-end-in-trick = Siirtojen on päätyttävä kesken kierroksen, kun joku on vielä pelaamatta.
lesson-error-end-with-deal = Tässä tavoitteessa siirtojen on jatkuttava jaon loppuun.
lesson-error-no-next-deal = Peli päättyy tähän jakoon, joten seuraavaa ei tule. Muuta arvoa totals.
lesson-error-not-an-answer = Se ei ole mikään tarjotuista vastauksista.
lesson-error-misnamed = Tämä näyttää oppitunnilta, mutta nimen lopussa ei ole .toml. Nimeä tiedosto uudelleen tai siirrä se pois kansiosta.
lesson-error-no-course = Tällä pelillä ei ole kurssia.
lesson-error-left-out = Jätetty pois kurssilta: se ei ole oppitunti, tai nimi kertoo sen luonnokseksi tai varmuuskopioksi.
lesson-error-left-out-deep = Jätetty pois kurssilta: jakson kansion sisällä olevaa kansiota ei lueta.
lesson-error-wrong-phase-play = Tämän tavoitteen on alettava, kun vuorossa on kortin pelaaminen. Kysy toisen siirron kohdalla.
lesson-goal-legal-play = Pelaa sääntöjen sallima kortti.
lesson-deed-play = pelasit kortin { $what }
