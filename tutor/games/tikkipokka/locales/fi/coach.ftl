coach-move-keep = ”pidä { $cards }”
coach-move-keep-none = ”vaihda kaikki”
coach-stand = Kädessä on jo yhdistelmä ({ $combination }).
coach-stand-for-trick = Ne eivät tuo pokeripisteitä, joten pelaat tikistä.
coach-keep-none = Kädessä { $cards } ei ole mitään viiden uuden kortin veroista.
coach-keep-matched = { $cards } ovat samanarvoisia ja jo yhdistelmä.
coach-keep-also = Korkeat kortit, kuten { $cards }, auttavat voittamaan tikin.
coach-keep-draw =
    Tavoittele { $flush ->
        [yes] väriä
       *[no] suoraa
    }: 47 näkemättömästä kortista { $outs } antaa suoran tai paremman.
coach-keep-suit = Pitkä maa auttaa pitämään aloituksen viimeiselle korttikierrokselle asti.
coach-keep-high = Korkeat kortit auttavat voittamaan tikin ja tekevät parhaat parit.
coach-keep = Muut ovat uusia kortteja huonompia.
coach-improves = Nostoista { $chance } % antaa nykyistä korkeamman yhdistelmän.
coach-poker-alone =
    Pelkän pokerikäden vuoksi { $none ->
        [yes] vaihtaisit kaikki
       *[no] pitäisit kortit { $cards }
    }, mutta vain paras käsi saa pisteet, ja tikkikin lasketaan.
coach-only-last = Vain viides korttikierros tuo pisteitä.
coach-open-top = Kukaan ei voi ylittää sitä, joten aloitus pysyy sinulla.
coach-beat = Kortti { $ahead } on pakko ylittää.
coach-under = Et voi ylittää korttia { $ahead }, mutta maata on tunnustettava.
coach-discard = Sinulla ei ole kortin { $ahead } maata, joten sakkaat.
coach-save-last = Viimeiselle korttikierrokselle jää { $card }.
coach-save-deuce = Viimeiselle korttikierrokselle jää { $card }, ja kakkosella voitettu tikki tuo 3 pistettä.
coach-save-best = Näin säästyy { $card }, korkein korttisi.
coach-last-trick = Voitat silloin tikin noin { $chance } %:ssa tapauksista.
coach-last-trick-against = Voitat silloin tikin noin { $chance } %:ssa tapauksista, siirron { $rival } jälkeen { $other } %:ssa.
coach-do-keep = Pidä { $cards }.
coach-do-keep-none = Vaihda kaikki.
