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
lesson-goal-trump-now = Mikä on nyt valtti?
lesson-goal-predict-trump = Mikä on sen jälkeen valtti?
lesson-goal-practice = Harjoitus: ei vähimmäislupausta.
lesson-goal-bid = Tee lupaus, jonka pystyt pitämään tasan, pelasivat muut mitä tahansa.
lesson-goal-switch = Pane tilalle kortti, jonka jälkeen sinulla on eniten valtteja.
lesson-goal-count-minimum-bid = Mikä on vähimmäislupaus, kun pelaajia on { $players }?
lesson-option-no-suit = ei mitään maata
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
lesson-result-switch-flip = Käännössä valtin määrää pakka. Kun panet kortin tilalle, valitset sen itse.
lesson-result-no-stock = Pakka on tyhjä, joten mitään ei voi kääntyä, mutta vaihtoon ei tarvita pakkaa.
lesson-result-trump-stays = { $card } ei aiheuta kääntöä, joten käännetty kortti on yhä { $old }.
lesson-allowed-joker = { $card } on jokeri, ja jokerin saa pelata aina.
lesson-allowed-free = Jokerien jälkeen ei ole aloitusmaata, joten myös { $card } käy.
lesson-allowed-bower = { $card } on vasen bower, joten sen maa on { $suit }.
lesson-allowed-void-bower = { $bower } on vasen bower eli valtti. Sinulla ei siis ole aloitusmaata ({ $suit }), ja mikä tahansa kortti käy, myös { $card }.
lesson-above-benny = { $high } on vahvempi kuin { $low }: Benny voittaa kaikki muut kortit.
lesson-above-clown = { $high } on vahvempi kuin Klovni, joka häviää kaikille muille korteille.
lesson-above-right = { $high } on vahvempi kuin { $low }: valttisotilas on oikea bower, korkein valtti.
lesson-above-left = { $high } on vahvempi kuin { $low }: se on vasen bower, toiseksi korkein valtti.
lesson-above-trump = { $high } on vahvempi kuin { $low }: jokainen valtti voittaa muiden maiden kortit.
lesson-above-trumps = { $high } on vahvempi kuin { $low }: bowerien jälkeen valttien järjestys on A K Q 10 9.
lesson-above-plain = { $high } on vahvempi kuin { $low }: tämän maan järjestys on A K Q J 10 9.
lesson-loses-clown = Klovni on heikoin kortti.
lesson-loses-benny = { $card } ei voita Bennyä.
lesson-loses-house = Tämän pöydän kotisäännön mukaan { $card } putosi kisasta kesken tikin.
lesson-loses-identical =
    Tikissä on kaksi samanlaista korttia ({ $card }), ja niistä voittaa { $ties ->
        [last] myöhemmin
       *[first] aiemmin
    } pelattu.
lesson-loses-old-trump = { $card } oli valtti vain siihen asti, kun käännetty kortti vaihtui.
lesson-loses-trumped = { $card } on aloitusmaata, mutta { $best } on valtti.
lesson-loses-left-bower = { $card } on vasen bower, mutta { $best } on oikea bower ja siksi korkeampi.
lesson-loses-bower = { $card } on valtti, mutta { $best } on bower ja siksi korkeampi.
lesson-loses-no-trump-off-suit = { $card } ei ole aloitusmaata eikä valttia, joten se ei voi voittaa.
lesson-loses-promoted = { $card } on aloitusmaata, mutta { $best } muuttui valtiksi, kun käännetty kortti vaihtui.
lesson-trump-gone = Se päti vain, kun käännetty kortti oli { $old }. Tilalle tuli { $new }.
lesson-trump-never = Vain käännetty kortti määrää valtin. Katso, mikä kortti käännetään viimeisenä.
lesson-suit-bower = { $card } määrää aloitusmaan, ja vasempana bowerina se on valtti: { $suit }.
lesson-suit-none = Tikin alussa on jokeri eikä maata ole määrätty, joten minkä tahansa kortin saa pelata.
lesson-suit-was = { $card } kuului siihen maahan vain valtin vaihtumiseen asti.
lesson-suit-printed = Se maa on painettu korttiin { $card }, mutta vasen bower ei kuulu painettuun maahansa.
lesson-suit-some = Kortilla { $card } on maa, joten sitä on tunnustettava.
lesson-suit-trump = Se maa on valttia, mutta aloitusmaan määrää aloitus.
lesson-score-other = Kun lupaus on { $count }, pistemäärän { $answer } saa silloin, kun tikkejä on { $tricks }.
lesson-score-never = Lupauksella { $count } pistemäärä ei voi tässä jaossa olla { $answer }.
lesson-match-not-over-flipswitch = Kukaan ei ole vielä päässyt 100 pisteeseen eikä pudonnut −100 pisteeseen.
lesson-fact-minimum-bid = { $players } pelaajan pöydässä { $size } kortin käsi määrää vähimmäislupauksen.
lesson-fact-deck-flipswitch = Pakassa on neljän maan kortit yhdeksiköstä ässään, kaksi kutakin, sekä kaksi Bennyä ja kaksi Klovnia.
lesson-error-bid-needs-shown = Kääntö voi paljastaa piilossa olevan kortin, joten lupausta ei voi arvioida. Kasvata arvoa shown tai poista käsistä jokerit ja kaksoset.
lesson-error-end-after-switch = Siirrot päättyvät ennen käännetyn kortin vaihtoa. Lisää switch tai flip.
lesson-error-wrong-phase-bid = Tämän tavoitteen on alettava, kun vuorossa on lupaus. Kysy toisen siirron kohdalla.
lesson-error-wrong-phase-switch = Tämän tavoitteen on alettava, kun vuorossa on käännetyn kortin vaihto. Kysy toisen siirron kohdalla.
lesson-goal-legal-bid = Tee sääntöjen sallima lupaus.
lesson-deed-bid = lupasit { $what }
lesson-deed-switch = panit tilalle kortin { $what }
lesson-deed-flip = jätit vaihdon tekemättä
lesson-error-no-score = Tämä tavoite tarvitsee pisteet. Poista bidding = false.
