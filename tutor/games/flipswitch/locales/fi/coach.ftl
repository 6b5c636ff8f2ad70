coach-move-bid = ”lupaus { $tricks }”
coach-move-switch = ”pane tilalle { $cards }”
coach-move-flip = ”jätä vaihto tekemättä”
coach-bid-strong = Parhaat tikkikorttisi: { $cards }.
coach-bid-weak = Sinulla ei ole Bennyä, boweria eikä ässää.
coach-bid-trumps =
    Valtti on { $suit }, ja sinulla { $count ->
        [0] ei ole yhtään valttia
        [one] on yksi valtti
       *[other] on { $count } valttia
    }.
coach-bid = Yllät siihen noin { $made } %:ssa jaoista ja osut tasan { $exact } %:ssa.
coach-bid-zero = Et voi jäädä alle, ja vältät kaikki tikit noin { $exact } %:ssa jaoista.
coach-bid-higher = Vaikka pelaisit lupausta { $bid } kohti, yltäisit siihen noin { $made } %:ssa jaoista, ja alle jäävä menettää koko 30 pistettä.
coach-bid-lower = Vaikka pelaisit lupausta { $bid } kohti, ylittäisit sen noin { $over } %:ssa jaoista, ja jokainen ylitikki on −5.
coach-no-bids = Lupauksia ei ole, joten jokainen tikki on hyväksi.
coach-bid-made = Lupauksesi on täynnä, ja jokainen lisätikki maksaa 5.
coach-bid-short =
    Tarvitset vielä { $count ->
        [one] yhden tikin
       *[other] { $count } tikkiä
    }.
coach-bid-lost = Et enää yllä lupaukseesi, mutta jokainen tikki säästää yhä 5.
coach-decline = Kätesi pysyy ennallaan, eikä toinen { $card } tule siihen.
coach-switch = Valtti on silloin { $suit }, ja sinulla on { $cards }.
coach-switch-sheds = Näin { $card } lähtee kädestäsi.
coach-switch-bare = Valtti on silloin { $suit }, eikä sinulla ole yhtään.
coach-switch-joker = Kun käännetty kortti on jokeri, valttia ei ole.
coach-lead-benny = Benny on pelin korkein kortti.
coach-clown = Klovni on pelin heikoin kortti.
coach-lead-top =
    Kenelläkään muulla ei voi olla korkeampaa { $trump ->
        [yes] valttia
       *[no] saman maan korttia
    }.
coach-lead-saving = Näin { $kept } säästyy myöhemmäksi.
coach-lead-under = Muilla voi vielä olla korttia { $card } korkeampia samaa maata: { $higher }.
coach-lead-strongest = Sinulla ei ole vahvempaa aloitusta.
coach-lead-to-lose = { $card } häviää luultavasti tämän tikin.
coach-lead-shed = { $card } voittaa luultavasti tämän tikin, mutta siitä luopuminen nyt ei maksa enempää kuin sen säästäminen.
coach-win-only = Näillä valteilla sallituista korteistasi vain { $card } ylittää kortin { $ahead }.
coach-win-cheaply = { $card } on halvin kortti, joka ylittää kortin { $ahead }, ja { $kept } säästyy myöhemmäksi.
coach-win-high = { $card } ylittää kortin { $ahead }, ja { $cheapest } säästyy, vaikka sekin riittäisi toistaiseksi.
coach-win-forced = Näillä valteilla kaikki sallitut korttisi ylittävät kortin { $ahead }, joten hankkiudu eroon kortista { $card }.
coach-win-anyway = { $card } ylittää kortin { $ahead }, mutta ilman sitä kätesi on turvallisempi kuin alle pelaamalla.
coach-hold-back = Näillä valteilla { $kept } ylittäisi kortin { $ahead }, mutta siitä on enemmän hyötyä myöhemmin.
coach-cannot-win = Näillä valteilla mikään sallittu korttisi ei ylitä korttia { $ahead }, joten luovu kortista { $card }.
coach-flip-to-win = { $card } ei nyt ylitä korttia { $ahead }, mutta se kääntää uuden kortin ja voi voittaa uudella valtilla.
coach-twin-under = Näillä valteilla { $card } jää kortin { $ahead } alle. Se on käännetyn kortin kaksonen, joten sen oma kääntö voi vaihtaa valtin.
coach-twin-beats = Näillä valteilla { $card } ylittää kortin { $ahead }. Se on kuitenkin käännetyn kortin kaksonen, ja sen oma kääntö voi viedä siltä tikin.
coach-duck-high = { $card } on vahvin kortti, jonka saat kortin { $ahead } alle: pelaa se pois, ennen kuin se voittaa tikin.
coach-duck = { $card } jää kortin { $ahead } alle.
coach-leads-twin = Se on käännetyn kortin kaksonen, joten sillä aloittamalla pääset vaihtamaan ja valitsemaan valtin.
coach-flips = Se kääntää uuden kortin, joten valtti voi vaihtua.
coach-last-of-suit = Samalla { $suit } loppuu kädestäsi.
coach-takes = { $card } voittaa tämän tikin noin { $chance } %:ssa tapauksista.
coach-makes-bid = Yllät silloin lupaukseesi noin { $chance } %:ssa tapauksista, siirron { $rival } jälkeen { $other } %:ssa.
coach-exact-bid = Osut silloin tasan lupaukseesi noin { $chance } %:ssa tapauksista, siirron { $rival } jälkeen { $other } %:ssa.
coach-do-bid = { $least ->
    [yes] Lupaa { $tricks }, vähimmäismäärä.
   *[no] Lupaa { $tricks }.
}
coach-do-switch = Pane tilalle { $cards }.
coach-do-flip = Käännä uusi kortti vaihdon sijaan.
