editor-title = Oma jako
editor-about = Aseta kortit haluamallasi tavalla, pelaa kaikkien puolesta ja kysy ”entä jos”. Lähetä sitten jako muille tai tee siitä oppitunti.
editor-tabs = Vaiheet
editor-tab-start = Alku
editor-tab-build = Kokoa
editor-tab-play = Pelaa
editor-tab-share = Lähetä
editor-tab-lesson = Oppitunti
editor-empty = Tyhjä pöytä
editor-empty-about = Aseta tai kirjoita tärkeät kortit. Loput arvotaan.
editor-random = Satunnainen jako
editor-random-about = Sekoita ja jaa, ja muuta sitten mitä haluat.
editor-examples = Tai aloita kysymyksestä
editor-upload = Avaa jako- tai oppituntitiedosto
editor-replaced = Tämä korvasi aiemman työsi. Kumoa-painike palauttaa sen.
editor-cards-returned = Osa korteistasi ei enää mahdu ja palasi pakkaan. Kumoa-painike palauttaa ne.
editor-typed-waits = Kokoa-vaiheen kentässä on virhe, joten jako on sellainen kuin ennen sen kirjoittamista.
editor-line-stops = Muunnelman { $letter } siirto { $number } ei enää sovi tähän jakoon. Se ja myöhemmät siirrot ovat tallessa ja palaavat, jos muutat jaon takaisin.
editor-drop-moves = Poista ne siirrot
editor-names = Nimet
editor-name = Pelaajan { $number } nimi
editor-leader = Kuka aloittaa
editor-hand-size = Kortteja kullekin
editor-usual-size = Tavallinen ({ $count })
editor-stock = Pakka
editor-cards-of = Kortit: { $name }
editor-type-cards = tai kirjoita: AS 10H
editor-type-stock = päältä lukien: 9H QS
editor-chance = arvottu
editor-chance-spoken = arvottu
editor-take-out = poista se
editor-pin = pidä se tässä
editor-raise = Siirrä ylemmäs: { $card }
editor-left = { $card }, jäljellä: { $count }
editor-palette = Lisää kortti valitsemalla se. Pöydällä voit poistaa oman korttisi tai pitää arvotun valitsemalla sen.
editor-row-full = Tähän ei mahdu enempää. Poista kortti valitsemalla se pöydältä, tai siirry seuraavalle riville.
editor-next-row = Seuraava: { $name }
editor-fill = Arvo loput
editor-shuffle = Arvo loput uudelleen
editor-clear = Tyhjennä
editor-seed = Siemenluku: sama luku arpoo samat kortit
editor-to-play = Pelaa tämä jako
editor-ask-play = { $name }: pelaa kortti
editor-ask-computer = { $name }: tietokoneen vuoro
editor-over = Jako on päättynyt
editor-branch = Tässä valittiin: { $move }. Aloita uusi muunnelma valitsemalla jotain muuta.
editor-finish-trick =
    { $game ->
        [tikkipokka] Pelaa kierros loppuun
       *[flipswitch] Pelaa tikki loppuun
    }
editor-teach = Oppitunti tästä
editor-who-plays = Kuka pelaa milläkin paikalla
editor-by-hand = Sinä itse
editor-by-beginner = Kone: aloittelija
editor-by-club = Kone: kerhopelaaja
editor-by-expert = Kone: mestari
editor-moves = Siirrot
editor-no-moves = Tee siirto pöydällä. Jokainen kirjataan tähän, joten voit palata ja kokeilla toista.
editor-try-another = Valitse siirto nähdäksesi sen uudelleen. Palaa askel ja pelaa toinen kortti, niin näet kaksi muunnelmaa rinnakkain.
editor-two-lines = Kaksi muunnelmaa rinnakkain
editor-line = Muunnelma { $letter }
editor-on-table = Muunnelma pöydällä
editor-remove-line = Poista muunnelma { $letter }
editor-remove-moves = Poista kaikki siirrot
editor-move = Siirto { $number }, { $name }: { $move }
editor-trick =
    { $game ->
        [tikkipokka] Korttikierros { $number }
       *[flipswitch] Tikki { $number }
    }
editor-why-trick =
    { $game ->
        [tikkipokka] Korttikierroksen { $number } tulos
       *[flipswitch] Tikin { $number } tulos
    }
editor-unfinished = Ei vielä pelattu loppuun.
editor-tally = Yhteensä
editor-keep = Tallenna ja lähetä
editor-one-line = Linkissä ja tiedostossa on pöydällä oleva muunnelma { $letter }.
editor-link-about = Kaikki on itse linkissä. Palvelimelle ei tallenneta mitään.
editor-download = Lataa jako
editor-as-text = Tekstinä
editor-open-text = Avaa tämä teksti
editor-error-too-many-lines = Muunnelmia voi olla enintään { $limit }. Poista yksi, niin voit aloittaa uuden.
editor-moves-wait = Osa siirroista ei enää sovi. Ne ovat tallessa.
editor-versions = Omat versiosi linkkien, oppituntien ja pelien jaoista
editor-version = { $title }: { $names }. Siirtoja: { $count }
editor-changed-before = Tämä on jako sellaisena kuin se tuli.
editor-open-mine = Avaa muuttamasi versio
editor-followed = Tätä muutettiin toisessa välilehdessä, ja se näkyy samanlaisena kuin siellä.
editor-not-kept-large = Tämä on liian suuri selaimen muistiin. Lataa se Lähetä-kohdasta ennen kuin poistut sivulta.
editor-not-kept-damaged = Selaimeen tallennettu työ on vioittunut, joten muutoksesi katoavat, kun suljet välilehden.
editor-not-kept-newer = Selaimessa on uudemmalla versiolla tehty työ, joten muutoksesi katoavat, kun suljet välilehden.
editor-overwrite = Tallenna tämä sen tilalle
editor-error-damaged = Tallennettu työ on vioittunut.
editor-error-not-here = Tämä osoite vie muutettuun jakoon, joka on vain tekijänsä selaimessa. Pyydä linkki editorin Lähetä-kohdasta.
editor-share-what = Mitä lähetät
editor-share-lesson = Oppitunnin
editor-share-deal = Vain jaon, kädet auki
editor-file = Tiedosto. Muuta sitä tai liitä tähän jako tai oppitunti.
editor-real = Kirjaa oikea jako
editor-real-about = Napauta kortit pelijärjestyksessä. Käsiä ei tarvita.
editor-write-settings = Kerro ensin, ketkä istuivat pöydässä myötäpäivään ja kuka aloitti.
editor-write-begin = Kirjaa kortit
editor-write-play = { $name }: mikä kortti pelattiin?
editor-write-lead =
    { $game ->
        [tikkipokka] { $name } voittaa kierroksen. Millä kortilla alkoi korttikierros { $number }?
       *[flipswitch] { $name } voittaa tikin. Millä kortilla alkoi tikki { $number }?
    }
editor-write-revoke = { $move } osoittaa, että siirto { $number } (kierros { $trick }) oli sääntöjen vastainen.
editor-write-refused = { $move } ei voi olla seuraava siirto.
editor-write-back = Palaa siihen siirtoon
editor-write-take-back = Valitse siirto, niin se ja kaikki myöhemmät perutaan.
editor-write-done = Lopeta tähän ja avaa jako
editor-text-waits = Muutoksesi eivät ole linkissä eivätkä ladattavassa tiedostossa, ennen kuin avaat tämän tekstin.
editor-download-to-keep = Selain voi poistaa täällä tekemäsi, Safari jo viikossa. Lataa se, minkä haluat säilyttää.
editor-lies-at = { $card } on jo sijoitettu tänne: { $name }.
editor-bring = Ota se sieltä
