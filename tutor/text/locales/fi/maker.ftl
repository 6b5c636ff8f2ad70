maker-step-move = 1. Oppijan siirto
maker-step-goal = 2. Tavoite
maker-step-words = 3. Omat tekstisi
maker-step-finish = 4. Tarkista ja lähetä
maker-mark = Valitse siirto, josta oppija jatkaa. Sen jälkeiset siirrot ovat vastustajien vastauksia.
maker-mark-unplayed = Siirtoja ei ole vielä tehty. Anna oppijan tehdä ensimmäinen, tai pelaa Pelaa-vaiheessa ratkaisevaan kohtaan asti.
maker-next-move = seuraava siirto
maker-script = Muunnelma, jota oppitunti seuraa
maker-goal = Oppijan pitää
maker-goal-watch = katsoa siirrot
maker-goal-legal = tehdä sallittu siirto
maker-goal-win =
    { $game ->
        [tikkipokka] voittaa korttikierros
       *[flipswitch] voittaa tikki
    }
maker-goal-lose =
    { $game ->
        [tikkipokka] välttää korttikierroksen voitto
       *[flipswitch] välttää tikin voitto
    }
maker-goal-tricks =
    { $game ->
        [tikkipokka] voittaa tietty määrä korttikierroksia
       *[flipswitch] voittaa tietty määrä tikkejä
    }
maker-goal-score = saada tietty pistemäärä
maker-goal-trump = päättää tikki tiettyyn valttiin
maker-goal-pick-legal = valita kaikki sallitut kortit
maker-goal-order = järjestää kortit vahvuuden mukaan
maker-goal-predict-winner =
    { $game ->
        [tikkipokka] ennustaa korttikierroksen voittaja
       *[flipswitch] ennustaa tikin voittaja
    }
maker-goal-predict-trump = ennustaa uusi valtti
maker-goal-predict-suit = nimetä aloitusmaa
maker-goal-predict-score = laskea pisteet
maker-goal-predict-match = kertoa pelin tilanne
maker-goal-predict-leader = kertoa seuraavan jaon aloittaja
maker-goal-count = kertoa lukumäärä
maker-goal-coached = pelata jako valmentajan kanssa
maker-detail-trick =
    { $game ->
        [tikkipokka] Mikä korttikierros
       *[flipswitch] Mikä tikki
    }
maker-detail-bound = Kuinka monta
maker-detail-amount = Määrä
maker-detail-suit = Valtti
maker-detail-cards = Kortit (valinnainen)
maker-detail-of = Mitä lasketaan
maker-detail-players = Pelaajia
maker-exactly = tasan
maker-at_least = vähintään
maker-at_most = enintään
maker-count-deck = pakan kortit
maker-count-hand = käden kortit
maker-count-stock = nostopakan kortit
maker-as-dealt = Kuten tässä jaossa
maker-this-trick =
    { $game ->
        [tikkipokka] Tämä korttikierros
       *[flipswitch] Tämä tikki
    }
maker-whole-deal = Koko jako
maker-end = Viimeinen näytettävä siirto
maker-line-end = Muunnelman loppu
maker-seat = Oppijan paikka
maker-shown = Pakan kortteja näkyvissä
maker-reads = Oppija lukee:
maker-more = Opetettavat säännöt ja muuta
maker-rules = Opetettavat säännöt
maker-test = Koe: piilota säännön nimi ja pöydän apumerkit
maker-totals = Pelin pisteet ennen tätä jakoa, kullekin paikalle (valinnainen)
maker-language = Kirjoituskieli
maker-languages-about = Yksi kieli riittää. Jos kirjoitat useammalla, jokainen oppija lukee omaansa. **Lihavointi** ja *kursiivi* toimivat.
maker-title = Otsikko
maker-prompt = Johdanto: mitä oppija lukee ensin
maker-hint = Vihje (valinnainen)
maker-closing = Kun tehtävä on ratkaistu (valinnainen)
maker-note-at = Huomautuksen kohta
maker-note = Huomautus (valinnainen)
maker-note-first = Korttien jako
maker-note-late = Siirto { $number }, oppitunnin lopun jälkeen
maker-notes-left-out = Oppitunti päättyy ennen näitä siirtoja, joten niiden huomautukset säilyvät täällä mutta jäävät siitä pois: { $numbers }.
maker-id = Tunnus, joka on myös tiedoston nimi (valinnainen)
maker-check = Tarkista oppitunti
maker-unchecked = Ei vielä tarkistettu. Tarkistus kokeilee jokaista valintaa, kuten ”tutor check”.
maker-sound = Oppitunti läpäisee tarkistuksen: sen voi ratkaista sillä, mitä oppija näkee.
maker-needs-words = Kirjoita otsikko ja johdanto, niin voit esikatsella ja lähettää oppitunnin.
maker-mend = Korjaa ensin aiemmissa vaiheissa näkyvä virhe.
maker-mend-words = Yhdessä teksteistäsi on virhe. Katso jokainen kieli ja huomautus vaiheessa 3.
maker-preview = Esikatsele
maker-download = Lataa oppitunti
maker-back = Takaisin muokkaukseen
maker-previewing = Tämän oppija näkee.
maker-error-unmarked = Valitse ensin oppijan siirto vaiheessa 1.
maker-error-mark-lost = Muunnelma ei enää ulotu merkitsemääsi siirtoon. Valitse toinen tai muuta jako takaisin.
maker-error-not-your-turn = Merkitty siirto ei ole oppijan. Valitse siirto uudelleen tai vaihda oppijan paikkaa.
maker-error-no-seat = Oppijan paikka ei ole enää pöydässä. Valitse toinen.
maker-error-nothing-follows = Tämä tavoite tarvitsee näytettäviä siirtoja. Valitse aiempi siirto tai jatka peliä Pelaa-vaiheessa.
maker-error-needs-open = Tämä tavoite arvioidaan kaikkien käsien perusteella. Avaa kädet.
maker-error-needs-closed = Todennäköisyydet lasketaan niin, ettei muita kortteja näy. Sulje kädet äläkä näytä pakan kortteja.
maker-error-whole-deal = Valmennettu jako alkaa ensimmäisestä siirrosta, joten valitse se.
maker-error-needs-unseen = Vastaus riippuu kortista, jota oppija ei näe. Avaa kädet tai näytä pakan kortteja vaiheessa 2, tai valitse myöhempi siirto.
maker-checking = Tarkistetaan jokaista valintaa…
maker-error-wrong-phase = Tämä tavoite ei sovi merkittyyn siirtoon. Valitse toinen siirto tai toinen tavoite.
maker-share = Lähetä oppitunti
maker-unfinished = Oppituntia ei voi vielä lähettää. Oppitunti-kohdassa kerrotaan, mitä siitä puuttuu.
maker-failed = Oppitunti ei läpäise tarkistusta, joten oppija ei ehkä pysty ratkaisemaan sitä. Korjaa se ennen lähettämistä.
maker-error-id-taken = Tunnus ”{ $id }” on jo valmiilla tasolla. Kirjoita toinen.
maker-id-kept = Oppitunnin tunnus on yhä { $id }, jotta oppilaiden tähdet säilyvät. Jos tästä tulee eri oppitunti, se tarvitsee oman tunnuksen.
maker-id-new = Tee siitä uusi oppitunti, { $id }
maker-id-for-class = Linkistä tai tiedostosta avattuna oppitunti on vain harjoitusta, eivätkä oppilaat voi palauttaa sitä. Kurssin kansiossa se lasketaan mukaan tunnuksella { $id }.
maker-kind = Oppitunnin laji
maker-puzzle = Tehtävä
maker-walkthrough = Opastettu jako
maker-step-seen = 1. Mitä oppija näkee
maker-step-walk = 2. Sanat, merkinnät ja kysymykset
maker-walk-about = Siirry alla olevassa pöydässä haluamaasi siirtoon. Lisää siihen sanoja tai kysymys, tai merkitse kortteja napauttamalla.
maker-walk-unplayed = Siirtoja ei ole vielä tehty. Pelaa ensin jako.
maker-suggest = Ehdota kysymyksiä
maker-at-move = Siirto { $number }
maker-tap-cards = Napautus piirtää
maker-tool-ring = Kehys
maker-tool-arrow = Nuoli
maker-add-words = Lisää sanoja
maker-add-stop = Lisää kysymys
maker-remove = Poista
maker-say = Sanasi tässä siirrossa
maker-marks = Merkinnät, esim. JD tai 9H > turn-up
maker-stop-prompt = Kysymys omin sanoin (valinnainen)
maker-announced = etukäteen { $goal }
maker-if-move = Jos oppija kokeilee
maker-reply = Vastineesi (valinnainen)
maker-also = Tämäkin siirto kelpaa
maker-goal-move = tehdä seuraava siirto
maker-goal-best = löytää paras siirto
maker-error-among-announced = Aiempi kysymys ilmoittaa tämän siirron, joten tähän ei voi tulla mitään. Poista jompikumpi.
maker-error-past-the-end = Muunnelma ei enää ulotu tänne asti. Pelaa eteenpäin tai poista se, mitä tässä on.
maker-error-no-suggestions = Tämän jaon muissa siirroissa ei ole sääntöä, josta kysyä.
