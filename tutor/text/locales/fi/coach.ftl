## Both games. $move, $better and $rival are cards, or one of the coach-move phrases.

coach-move-bid = ”lupaus { $tricks }”
coach-move-switch = ”aseta tilalle { $cards }”
coach-move-flip = ”jätä vaihto tekemättä”
coach-move-keep = ”pidä { $cards }”
coach-move-keep-none = ”vaihda kaikki”
coach-twin = { $card } (pöydässä)
coach-amount-points = { NUMBER($value, minimumFractionDigits: 1) } pistettä
coach-amount-small-points = { NUMBER($value, minimumFractionDigits: 2) } pistettä
coach-amount-tricks = { NUMBER($value, minimumFractionDigits: 2) } tikkiä
coach-only-move = Ainoa sallittu siirtosi on { $move }.
coach-as-good = { $rival } on suunnilleen yhtä hyvä.
coach-next-best = Seuraavaksi paras, { $rival }, tuo keskimäärin { $gap } vähemmän.
coach-review-best = { $move } on myös valmentajan valinta.
coach-review-sound = { $move } on kelpo siirto: näkemäsi perusteella mikään ei ole selvästi parempi.
coach-review-mistake = { $move } maksaa keskimäärin noin { $cost }; { $better } on parempi.

## Flip-Switch: the bid

coach-bid-strong = Parhaat tikkikorttisi: { $cards }.
coach-bid-weak = Sinulla ei ole Bennyä, boweria eikä ässää.
coach-bid-trumps =
    Valtti on { $suit }, ja sinulla { $count ->
        [0] ei ole yhtään valttia
        [one] on yksi valtti
       *[other] on { $count } valttia
    }.
coach-bid =
    { $least ->
        [yes] Lupaa vähimmäismäärä, { $bid }
       *[no] Lupaa { $bid }
    }: yllät siihen noin { $made } %:ssa jaoista ja osut tasan { $exact } %:ssa.
coach-bid-zero = Lupaa 0: et voi jäädä alle, ja vältät kaikki tikit noin { $exact } %:ssa jaoista.
coach-bid-higher = Vaikka pelaisit lupausta { $bid } kohti, yltäisit siihen noin { $made } %:ssa jaoista, ja alle jäävä menettää koko 30 pistettä.
coach-bid-lower = Vaikka pelaisit lupausta { $bid } kohti, ylittäisit sen noin { $over } %:ssa jaoista, ja jokainen ylitikki on −5.

## Flip-Switch: the play. $ahead is the card now winning the trick.

coach-no-bids = Lupauksia ei ole, joten ota kaikki tikit, jotka saat.
coach-bid-made = Lupauksesi on täynnä, ja jokainen lisätikki maksaa 5.
coach-bid-short =
    Tarvitset vielä { $count ->
        [one] yhden tikin
       *[other] { $count } tikkiä
    }.
coach-bid-lost = Et enää yllä lupaukseesi, mutta jokainen tikki säästää yhä 5.
coach-decline = Jätä vaihto tekemättä: kätesi pysyy ennallaan, eikä toinen { $card } tule siihen.
coach-switch = Aseta tilalle { $card }. Valtti on silloin { $suit }, ja sinulla on { $cards }.
coach-switch-bare = Aseta tilalle { $card }. Valtti on silloin { $suit }, eikä sinulla ole yhtään.
coach-switch-joker = Aseta tilalle { $card }: kun käännetty kortti on jokeri, valttia ei ole.
coach-lead-benny = Pelaa Benny, pelin korkein kortti.
coach-clown = Pelaa Klovni, joka häviää kaikille muille korteille.
coach-lead-top =
    Pelaa { $card }: kenelläkään muulla ei voi olla korkeampaa { $trump ->
        [yes] valttia
       *[no] saman maan korttia
    }.
coach-lead-saving = Pelaa { $card } ja säästä { $kept } myöhemmäksi. Muilla voi vielä olla saman maan korkeampia: { $higher }.
coach-lead-under = Pelaa { $card }. Muilla voi vielä olla saman maan korkeampia: { $higher }.
coach-win-only = Sallituista korteistasi vain { $card } ylittää kortin { $ahead }.
coach-win-cheaply = { $card } on halvin kortti, joka ylittää kortin { $ahead }, ja { $kept } säästyy myöhemmäksi.
coach-win-high = Ylitä { $ahead } kortilla { $card } ja säästä { $cheapest }, vaikka sekin riittäisi toistaiseksi.
coach-win-forced = Kaikki sallitut korttisi ylittävät kortin { $ahead }, joten hankkiudu eroon kortista { $card }.
coach-win-anyway = { $card } ylittää kortin { $ahead }, mutta ilman sitä kätesi on turvallisempi kuin alle pelaamalla.
coach-hold-back = { $kept } ylittäisi kortin { $ahead }, mutta siitä on enemmän hyötyä myöhemmin: pelaa { $card }.
coach-cannot-win = Näillä valteilla mikään sallittu korttisi ei ylitä korttia { $ahead }, joten luovu kortista { $card }.
coach-flip-to-win = { $card } ei nyt ylitä korttia { $ahead }, mutta se kääntää uuden kortin, ja uusi valtti tuo sille tikin noin { $chance } %:ssa tapauksista.
coach-duck-high = { $card } on vahvin kortti, jonka saat kortin { $ahead } alle: pelaa se pois, ennen kuin se voittaa tikin.
coach-duck = { $card } jää kortin { $ahead } alle.
coach-leads-twin = Se on käännetyn kortin kaksonen, joten sillä aloittamalla pääset vaihtamaan ja valitsemaan valtin.
coach-flips = Se kääntää uuden kortin, joten valtti voi vaihtua.
coach-last-of-suit = Samalla { $suit } loppuu kädestäsi.
coach-takes = { $card } voittaa tämän tikin noin { $chance } %:ssa tapauksista.
coach-makes-bid = Yllät silloin lupaukseesi noin { $chance } %:ssa tapauksista, siirron { $rival } jälkeen { $other } %:ssa.
coach-exact-bid = Osut silloin tasan lupaukseesi noin { $chance } %:ssa tapauksista, siirron { $rival } jälkeen { $other } %:ssa.

## Tikkipokka: the exchange

coach-stand = Pidä kaikki viisi: { $cards } on jo yhdistelmä ({ $combination }).
coach-stand-for-trick = Pidä kaikki viisi: { $cards } ei tuo pokeripisteitä, joten pelaat tikistä.
coach-keep-none = Kädessä { $cards } ei ole mitään viiden uuden kortin veroista.
coach-keep-matched = Pidä { $cards }: samanarvoiset kortit ovat jo yhdistelmä.
coach-keep-also = Pidä myös { $cards }, sillä korkeat kortit auttavat voittamaan tikin.
coach-keep-draw =
    Pidä { $cards } ja tavoittele { $flush ->
        [yes] väriä
       *[no] suoraa
    }: 47 näkemättömästä kortista { $outs } antaa suoran tai paremman.
coach-keep-suit = Pidä { $cards }: pitkä maa auttaa pitämään aloituksen viimeiselle korttikierrokselle asti.
coach-keep-high = Pidä { $cards }: korkeat kortit voittavat tikin ja tekevät parhaat parit.
coach-keep = Pidä { $cards } ja vaihda muut.
coach-improves = Nostoista { $chance } % antaa nykyistä korkeamman yhdistelmän.
coach-poker-alone =
    Pelkän pokerikäden vuoksi { $none ->
        [yes] vaihtaisit kaikki
       *[no] pitäisit kortit { $cards }
    }, mutta vain paras käsi saa pisteet, ja tikkikin lasketaan.

## Tikkipokka: the play

coach-only-last = Vain viides korttikierros tuo pisteitä.
coach-open-top = Aloita kortilla { $card }: kukaan ei voi ylittää sitä, joten aloitus pysyy sinulla.
coach-open = Aloita kortilla { $card }.
coach-beat = Kortti { $ahead } on pakko ylittää: tee se kortilla { $card }.
coach-under = Et voi ylittää korttia { $ahead }, joten tunnusta maata kortilla { $card }.
coach-discard = Sinulla ei ole kortin { $ahead } maata, joten sakkaa { $card }.
coach-save-last = Viimeiselle korttikierrokselle jää { $card }.
coach-save-deuce = Viimeiselle korttikierrokselle jää { $card }, ja kakkosella voitettu tikki tuo 3 pistettä.
coach-save-best = Näin säästyy { $card }, korkein korttisi.
coach-save-rest = Käteesi jäävät { $cards }.
coach-last-trick = Voitat silloin tikin noin { $chance } %:ssa tapauksista.
coach-last-trick-against = Voitat silloin tikin noin { $chance } %:ssa tapauksista, siirron { $rival } jälkeen { $other } %:ssa.
