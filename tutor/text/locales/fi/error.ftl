## Where the mistake is

error-at = { $place }: { $message }
error-at-line = rivi { $number }
error-at-step = vaihe { $number }
error-at-entry = kohta { $number }
error-at-word = kortti { $number }

## Cards and moves that cannot be read

error-card-unknown = ”{ $typed }” ei ole kortti. Kirjoita ensin arvo ja sitten maa, kuten AS, 10H tai J♦, tai kirjoita BENNY tai KLOVNI.
error-card-number = ”{ $typed }” ei ole kortti: ässä ja kuvakortit kirjoitetaan kirjaimin A, K, Q ja J. Tarkoititko korttia { $meant }?
error-curly-quotes = Kaarevia lainausmerkkejä ei voi lukea tässä. Käytä tiedostossa suoria (").
error-not-cards = Tähän tarvitaan kortteja, ei arvoa ”{ $typed }”. Kirjoita ne tekstinä, esimerkiksi "AS 10H JD".
error-move-unknown = ”{ $typed }” ei ole siirto. Kirjoita yksi kortti (AS) tai { $examples } tai { $last }.
error-card-not-in-deck =
    { $jokers ->
        [yes] { $card } ei kuulu pelin { $game } pakkaan: siinä on vain { $ranks } ja jokerit. Valitse toinen kortti.
       *[no] { $card } ei kuulu pelin { $game } pakkaan: siinä on vain { $ranks }. Valitse toinen kortti.
    }
error-joker-not-in-deck = { $card } ei kuulu pelin { $game } pakkaan: siinä ei ole jokereita. Valitse toinen kortti.
error-card-cyrillic = Tekstissä ”{ $typed }” on kyrillinen С, joka näyttää ristin C:ltä mutta luetaan kuin padan S. Kirjoita { $clubs } tai { $spades } latinalaisin kirjaimin tai käytä merkkiä ♣ tai ♠.
error-card-several = ”{ $typed }” ei ole yksi kortti vaan useita. Anna tähän vain yksi.
error-card-too-often =
    { $copies ->
        [1] { $card } esiintyy liian monta kertaa: pakassa niitä on vain yksi. Vaihda yhden tilalle toinen kortti.
       *[other] { $card } esiintyy liian monta kertaa: pakassa niitä on vain kaksi. Vaihda yhden tilalle toinen kortti.
    }

## Moves that the rules forbid

error-deal-over = Jako on päättynyt, joten siirtoa ”{ $move }” ei voi tehdä. Peru siirto tai aloita uusi jako.
error-not-held =
    { $you ->
        [yes] On sinun vuorosi, eikä kädessäsi ole korttia { $card }. Valitse jokin käden korteista.
       *[no] Vuorossa on { $name }, jonka kädessä ei ole korttia { $card }. Valitse jokin käden korteista.
    }
error-shown-later = { $card } oli silloin tuossa kädessä: se tulee esiin myöhemmin, siirrossa { $number }.

## Deals and matches

error-no-such-seat = Paikkaa ”{ $typed }” ei ole. Paikkojen numerot ovat 0–{ $most }.
error-not-a-deal = Tähän tarvitaan jako, ei arvoa ”{ $typed }”. Luo se funktiolla new_deal tai load; pelin nykyinen jako on .deal.
error-match-over = Peli on päättynyt, joten seuraavaa jakoa ei ole. Aloita uusi peli.
error-deal-not-over = Tämä jako on kesken. Pelaa se loppuun ennen seuraavaa.
error-match-deal-misfit = Jako { $number } ei sovi tähän peliin. Joka jaossa on oltava sama korttipeli, samat pelaajat ja pisteenlasku, ja edellisen jaon on oltava pelattu loppuun pelin päättymättä.
error-match-too-long = Pelissä saa olla enintään { $limit } jakoa. Tarkista, että tiedosto on oikea.
error-move-unnamed-card = Siirrossa on kortti { $card }, jota ei mainita kohdassa hands eikä stock. Lisää se käteen, josta se pelataan.
error-no-fill = Käsiä ei voi täydentää niin, että siirto ”{ $move }” olisi sallittu: pelaajalle jäisi kortti, joka olisi pakko pelata ({ $cards }). Nimeä lisää hänen korttejaan tai muuta siirtoa.
error-not-in-game = ”{ $key }” ei ole käytössä pelissä { $game }. Jätä se pois.
error-no-house-rules = Pelissä { $game } ei ole kotisääntöjä. Jätä ”rules” pois.
error-too-many-shuffles = Liian monesta jaosta puuttuu kortteja, joista siirrot riippuvat, ja niiden etsiminen kestäisi liian kauan. Nimeä jokaisen jaon nostopakka (stock).
error-hand-too-long = Tässä kädessä on { $count } korttia, mutta enimmäismäärä on { $limit }. Poista ylimääräiset.
error-stock-too-long = Nostopakassa on { $count } korttia, mutta jaon jälkeen niitä jää vain { $limit }. Poista ylimääräiset.
error-seats-differ = Pelaajia on { $players }, mutta luettelon kohtia on { $count }. Anna yksi kohta kutakin pelaajaa kohti.
error-player-count = { $game } on { $least }–{ $most } pelaajan peli, mutta pelaajia on { $count }. Lisää tai poista pelaajia.

## Keys and values

error-choice-unknown = ”{ $typed }” ei ole vaihtoehtojen joukossa. Valitse jokin näistä: { $choices }.
error-number-range = ”{ $typed }” ei käy tähän. Anna kokonaisluku väliltä { $least }…{ $most }.
error-not-a-list = Tähän tarvitaan luettelo, ei arvoa ”{ $typed }”. Pane kohdat hakasulkeisiin ja erota ne pilkuilla.
error-not-a-table = Tähän tarvitaan taulu, ei arvoa ”{ $typed }”. Kirjoita se riveinä muodossa avain = arvo.
error-not-text = Tähän tarvitaan tekstiä, ei arvoa ”{ $typed }”. Pane se suoriin lainausmerkkeihin.
error-name-too-long = Nimessä saa olla enintään { $limit } merkkiä. Lyhennä sitä.
error-name-unprintable = Nimessä ”{ $typed }” on rivinvaihto tai muu merkki, jota ei voi näyttää. Kirjoita se uudelleen yhdelle riville.
error-key-misspelt = Avainta ”{ $typed }” ei ole. Tarkoititko avainta ”{ $meant }”?
error-key-unknown = Avainta ”{ $typed }” ei ole. Poista se tai käytä jotakin näistä: { $choices }.
error-key-missing = Avain ”{ $key }” puuttuu tai on tyhjä. Lisää se ja anna sille arvo.
error-key-under-rules = ”{ $key }” on rules-taulun otsikon alla, joten se luetaan kotisäännöksi. Siirrä se otsikon yläpuolelle.
error-key-too-low = ”{ $key }” on otsikon [{ $table }] alla, joten se luetaan osaksi sitä taulua. Siirrä se ensimmäisen otsikon yläpuolelle.
error-key-twice = Tämä avain on annettu kahdesti. Poista toinen.
error-empty = Tämä on tyhjä. Tarkista, että se on tallennettu tai kopioitu kokonaan.

## Files and links

error-wrong-kind = Tämä on { $found }, mutta tähän tarvitaan { $wanted }. Valitse toinen tiedosto tai linkki.
error-kind =
    { $kind ->
        [lesson] oppitunti
        [match] peli
        [progress] tallennettu edistyminen
        [class] luokan raportti
       *[deal] jako
    }
error-format-newer = Tämän tallennusmuoto on { $found }, mutta uusin muoto, jota tämä Trick Tutor lukee, on { $newest }. Päivitä Trick Tutor, niin voit avata sen.
error-too-large = Tämä ylittää kokorajan { $megabytes } Mt. Tarkista, että tiedosto tai linkki on oikea.
error-too-many = Luettelossa saa olla enintään { $limit } korttia tai siirtoa. Tarkista, mitä tähän on liitetty.
error-too-deep = Luetteloita ja tauluja on sisäkkäin enemmän kuin sallitut { $limit } tasoa. Etsi ylimääräinen sulje.
error-not-utf8 = Tämä ei ole luettavaa tekstiä. Tallenna se pelkkänä tekstinä UTF-8-muodossa.
error-not-toml = Tätä ei voi lukea TOML-muodossa. Kirjoita avain = "arvo" ja tarkista, puuttuuko lainausmerkki, pilkku tai sulje.
error-not-a-path = Tähän tarvitaan tiedoston nimi, ei arvoa ”{ $typed }”. Anna se tekstinä, esimerkiksi "deal.toml".
error-save-swapped = Ensin annetaan jako tai peli ja sitten tiedoston nimi: save(deal, path).
error-not-savable = Vain jaon, pelin tai yhden oppitunnin voi tallentaa, ei arvoa ”{ $typed }”.
error-would-not-load = Mitään ei tallennettu, koska tiedostoa ei voisi avata uudelleen. { $reason }
error-file-missing = Tiedostoa ei ole. Tarkista sen nimi ja kansio.
error-file-unreadable = Tiedostoa ei voi lukea ({ $reason }). Tarkista, että se on tiedosto ja että saat avata sen.
error-file-archive = Tämä on pakattu arkisto. Pura se ja anna sen sisältämät tiedostot tai kansio.
error-file-unwritable = Tiedostoa ei voi tallentaa ({ $reason }), eikä mitään muutettu. Kokeile toista kansiota tai nimeä.
error-link-damaged = Linkki on vioittunut tai katkennut. Kopioi se uudelleen kokonaan tai pyydä tiedosto.
error-not-json = Tallennetut tiedot ovat vioittuneet, eikä niitä voi lukea.
error-wrong-phase-play =
    { $you ->
        [yes] Siirto ”{ $move }” ei käy nyt: sinun on ensin pelattava kortti.
       *[no] Siirto ”{ $move }” ei käy nyt: vuorossa on { $name }, jonka on ensin pelattava kortti.
    }
