## Flip-Switch-euchre

rule-flipswitch-deck = Ota kahdesta pakasta yhdeksiköt, kympit, sotilaat, kuningattaret, kuninkaat ja ässät, jolloin jokaista korttia on kaksi. Lisää kaksi mustaa jokeria, joiden nimi on Benny, ja kaksi punaista, joiden nimi on Klovni. Kortteja on yhteensä 52.
rule-flipswitch-deal = Pelaajia on kahdesta seitsemään, eikä pareja ole. Mitä enemmän pelaajia, sitä vähemmän kortteja kukin saa. Jakamatta jääneet kortit ovat pakkana kuvapuoli alaspäin.
rule-flipswitch-turn-up = Käännä pakan päällimmäinen kortti näkyviin ennen lupauksia. Tämän käännetyn kortin maa on valtti eli maa, joka voittaa kolme muuta. Pidä sitä silmällä, sillä uusi kortti voi kääntyä milloin vain.
rule-flipswitch-ranking = Maassa, joka ei ole valtti, paras on ässä. Sitä seuraavat kuningas, kuningatar, sotilas, kymppi ja yhdeksikkö.
rule-flipswitch-bowers = Kaksi sotilasta on valttiässää parempia. Paras on valttimaan oma sotilas, oikea bower. Seuraava on toinen samanvärinen sotilas, vasen bower. Kun hertta on valttia, järjestys on J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥. Uusi valtti tuo uudet bowerit heti, vaikka kesken tikin.
rule-flipswitch-left-bower-suit = Vasen bower kuuluu kaikessa valttimaahan. Kun hertta on valttia, J♦ on hertta: sillä tunnustetaan herttaa eikä ruutua, ja jos aloitat sillä, muiden on tunnustettava herttaa.
rule-flipswitch-bid = Katso korttisi ja kerro, montako tikkiä aiot voittaa. Kenenkään lupausta ei tarvitse ylittää. Pienin lupaus on kahdellatoista kortilla 6, kymmenellä 3, kahdeksalla tai seitsemällä 2 ja viidellä 1. Jos pelaajia on vähintään kolme, tikit eivät riitä edes näihin lupauksiin, joten joku jää aina vajaaksi.
rule-flipswitch-order = Vuoro alkaa jakajan vasemmalta puolelta ja kiertää myötäpäivään. Kukin lupaa kerran, ääneen, ja enintään niin monta tikkiä kuin kädessä on kortteja. Tikin voittaja aloittaa seuraavan, ja jokaisen jaon jälkeen jakovuoro siirtyy vasemmalle. Kaikki näkevät lupaukset, pelatut ja käännetyt kortit sekä vaihdon molemmat kortit.
rule-flipswitch-follow-suit = Jakajan vasemmalla puolella istuva aloittaa ensimmäisen tikin millä tahansa kortilla. Jos sinulla on tuon kortin maata, sinun on pelattava sitä, ellet pelaa jokeria. Muuten jokainen kortti on sallittu: saat lyödä valtilla, mutta pakko ei ole.
rule-flipswitch-trick-winner = Kun kaikki ovat pelanneet, etsi valtit: paras niistä voittaa. Jos valtteja ei ole, aloitusmaan paras kortti voittaa. Muun maan kortti on sakattu eikä voi voittaa, ei edes ässä.
rule-flipswitch-identical-cards = Jos tikin paras kortti on siinä kahdesti, ensin pelattu voittaa. Ensimmäinen Benny siis voittaa toisen, ja pelkkien Klovnien tikin vie ensimmäinen Klovni.
rule-flipswitch-joker-any-time = Saat pelata Bennyn tai Klovnin millä vuorolla tahansa, vaikka sinulla olisi aloitusmaata. Jokerit eivät kuulu mihinkään maahan, joten mikään aloitus ei pakota niitä pois kädestäsi.
rule-flipswitch-benny = Musta jokeri Benny voittaa kaiken, myös oikean bowerin. Se voi hävitä vain toiselle Bennylle.
rule-flipswitch-clown = Punainen jokeri Klovni häviää kaikelle, joten se on turvallinen kortti, kun et halua lisää tikkejä. Se voittaa vain tikin, jonka jokainen kortti on Klovni.
rule-flipswitch-joker-lead = Jokerilla ei ole maata, jota voisi tunnustaa. Jos tikki alkaa Klovnilla, aloitusmaan määrää ensimmäinen kortti, jolla on maa. Jos Benny ehtii ennen sellaista korttia, jokainen saa pelata mitä haluaa.
rule-flipswitch-twin-flip = Kaksonen on samanlainen kuin käännetty kortti: sama arvo, sama maa. Jos pelaat sen toisen aloittamaan tikkiin, pakasta käännetään heti seuraava kortti, ja sen maa on uusi valtti. Tämä on kääntö, ja niitä voi olla yhdessä tikissä useita.
rule-flipswitch-joker-flip = Myös jokainen pelattu jokeri aiheuttaa käännön, tuli se tikkiin ensimmäisenä tai myöhemmin. Ainoa poikkeus on aloittaja, joka valitsee käännön sijaan jokerin vaihdon.
rule-flipswitch-old-trumps = Kun kaksonen kääntää valtin toiseen maahan, tähän tikkiin lyödyt valtit menettävät voimansa. Ne ovat nyt tavallisia sakattuja kortteja, joten niiden alle jäänyt kortti voi olla taas johdossa.
rule-flipswitch-old-trumps-details = Valtit putoavat samoin, kun käännön aiheuttaa jokeri. Ne putoavat vain, jos valtti todella vaihtuu: jos esiin kääntyy sama maa, ne ovat yhä valtteja. Jos tikki aloitettiin valtilla, se maa pysyy aloitusmaana, ja sen kortit voivat voittaa tavallisina kortteina.
rule-flipswitch-promotion = Ratkaise tikki vasta, kun sen viimeinen kortti on pöydässä ja mahdollinen kääntö tehty, ja lue kaikki kortit sen hetken valtin mukaan. Alussa sakatusta kortista voi siis tulla voittava valtti, ja vanha valtti toipuu, jos sen maa palaa. Käännön aiheuttanutta kaksosta kohdellaan kuten muitakin.
rule-flipswitch-led-suit-after-flip = Tunnusta sitä maata, johon aloituskortti juuri nyt kuuluu. Jos tikki aloitettiin valttihertalla ja valtti vaihtuu, tunnustat yhä herttaa, ja hertta voi yhä voittaa. Vain sotilas voi vaihtaa maata: aloituskortti J♦ vaatii herttaa ollessaan vasen bower ja muuten ruutua. Kortti, joka oli pelattaessa sallittu, pysyy sallittuna.
rule-flipswitch-one-flip = Pelattu kortti kääntää pakasta enintään yhden kortin, vaikka se olisi sekä jokeri että kaksonen. Käännöt eivät ketjuunnu: käännössä tai vaihdossa pakan päälle tuleva kortti ei laukaise mitään. Sen alle jäävä kortti on poissa jaon loppuun asti.
rule-flipswitch-switch = Jos aloitat kaksosella, mitään ei käännetä. Sen sijaan sinun on otettava käännetty kortti käteesi ja pantava tilalle yksi omistasi. Sen maa on uusi valtti, joten pääset valitsemaan valtin.
rule-flipswitch-joker-switch = Jos käännetty kortti on jokeri ja aloitat toisella samanvärisellä jokerilla, saat vaihtaa: ota jokeri ja pane tilalle oma korttisi. Toisin kuin tavallinen vaihto, tämä on vapaaehtoinen.
rule-flipswitch-switch-details = Vaihdon voi tehdä minkä tahansa tikin aloittaja, ennen seuraavan pelaajan korttia. Tilalle käy jokainen kortti, joka sinulla jo oli, myös jokeri. Jos kieltäydyt jokerin vaihdosta, pakasta käännetään tavalliseen tapaan. Jos aloittava kaksonen on viimeinen korttisi, tilalle ei ole mitään pantavaa, joten silloinkin käännetään.
rule-flipswitch-no-trump = Käännetty jokeri tarkoittaa, ettei mikään maa ole valttia ja kaikki sotilaat ovat tavallisia. Näin jatketaan, kunnes toinen jokeri tulee esiin. Tulkitsemme sen niin, että jokeri pelataan ja sen kääntö tuo uuden kortin.
rule-flipswitch-empty-stock = Kun pakka on lopussa, kaksosilla ja jokereilla ei ole mitään käännettävää, ja käännetty kortti pysyy paikallaan. Aloittaja voi silti vaihtaa, koska siihen ei tarvita pakan korttia.
rule-flipswitch-score-exact = Voita täsmälleen niin monta tikkiä kuin lupasit, niin saat 30 pistettä, oli lupaus suuri tai pieni.
rule-flipswitch-score-under = Jos jäät vajaaksi, 30 pistettä jää kokonaan saamatta ja menetät 5 pistettä jokaisesta puuttuvasta tikistä. Lupaus 3 ja yksi tikki tekee −10.
rule-flipswitch-score-over = Jos voitat liikaa, jokainen ylitikki vie 30 pisteestäsi viisi. Lupaus 3 ja viisi tikkiä tekee 20. Seitsemästä ylitikistä alkaen tulos on miinuksella.
rule-flipswitch-match-end = Jakoja pelataan, kunnes jonkun pistemäärä nousee lukuun 100 tai laskee lukuun −100. Kummassakin tapauksessa voittaa se, jolla on eniten pisteitä.
rule-flipswitch-match-tie = Pelaa jako aina loppuun ja kirjaa kaikkien pisteet, ennen kuin katsot, päättyikö peli. Jos kärjessä on useita tasapisteissä, he kaikki voittavat.

## Toiset tulkinnat

rule-rival-promotion = Sakattu kortti ei koskaan toivu. Tarkista tilanne jokaisen kortin ja sen käännön tai vaihdon jälkeen: kortti, jolla on maa mutta joka ei silloin ole valttia eikä aloitusmaata, ei voi enää voittaa tätä tikkiä.
rule-rival-old_trumps = Jokainen pakasta käännetty kortti pudottaa kaikki tikkiin aiemmin pelatut valtit, vaikka niillä olisi aloitettu ja vaikka esiin kääntyisi sama maa. Maata tunnustetaan tavalliseen tapaan. Jos mikään kortti ei voi enää voittaa, tikin vie ensimmäinen kortti, joka ei ole Klovni.
rule-rival-ties = Jos paras kortti on tikissä kahdesti, myöhemmin pelattu voittaa.
rule-rival-switch = Jokainen vaihto on vapaaehtoinen. Aloittaja, joka ei halua vaihtaa, kääntää pakasta seuraavan kortin.

## Tikkipokka

rule-tikkipokka-deck = Käytä yhtä tavallista 52 kortin pakkaa ilman jokereita ja sekoita se kokonaan ennen jokaista jakoa.
rule-tikkipokka-deal = Pelaajia on kahdesta neljään, pareja ei ole, ja jokainen saa viisi korttia. Mikään maa ei ole koskaan valttia.
rule-tikkipokka-exchange = Ennen korttikierroksia saat yhden tilaisuuden parantaa kättäsi. Valitse kortit, jotka haluat pitää: vaikka kaikki viisi tai ei yhtään. Muiden tilalle saat uudet.
rule-tikkipokka-order = Kaikki kiertää myötäpäivään. Jaon aloittaja vaihtaa ensimmäisenä, ja uudet kortit otetaan pakan päältä. Muut näkevät, montako korttia vaihdat, mutta eivät mitä. Pois antamasi kortit eivät palaa tähän jakoon.
rule-tikkipokka-follow-suit = Jos sinulla on korttikierroksen ensimmäisen kortin maata, sinun on pelattava sitä. Muuten jokainen kortti on sallittu.
rule-tikkipokka-must-beat = Alle ei saa jäädä tahallaan. Jos sinulla on aloitusmaan kortti, joka on korttikierrosta johtavaa korttia korkeampi, sinun on pelattava sellainen. Jos niitä on useita, saat valita.
rule-tikkipokka-trick-winner = Vain aloitusmaan kortit voivat voittaa, ja niistä voittaa korkein: ässä on paras ja kakkonen huonoin. Voittaja saa seuraavan aloituksen.
rule-tikkipokka-last-trick = Vain viides korttikierros palkitaan. Sen voitto on nimeltään tikki, ja se on 2 pisteen arvoinen. Neljä ensimmäistä ratkaisevat vain, kuka aloittaa ja mitkä kortit jäävät loppuun.
rule-tikkipokka-deuce-finish = Voita viides korttikierros kakkosella, niin saat kahden sijasta 3 pistettä. Se onnistuu vain aloittamalla kakkosella, kun muilla ei ole sen maata. Häviävästä kakkosesta ei saa mitään.
rule-tikkipokka-poker-hand = Viisi korttiasi vaihdon jälkeen ovat myös pokerikätesi, eikä niiden pelaaminen hajota sitä. Lopuksi käsiä verrataan, ja vain paras saa pisteitä. Tämä palkinto on tikistä erillinen.
rule-tikkipokka-poker-points = Jokainen askel ylöspäin tuo pisteen lisää: parista saa 1, kahdesta parista 2, kolmosista 3, suorasta 4, väristä 5, täyskädestä 6, nelosista 7 ja värisuorasta 8. Jos paraskin käsi on hai, kukaan ei saa pisteitä.
rule-tikkipokka-wheel = Ässän saa laskea ykköseksi suorassa A 2 3 4 5. Kaikki muut suorat voittavat sen. Ässä ei voi olla keskellä, joten Q K A 2 3 ei ole suora.
rule-tikkipokka-poker-ties = Jos kahdessa kädessä on sama yhdistelmä, vertaa ensin yhdistelmän arvoja ja sitten muita kortteja suurimmasta alkaen. Mailla ei ole merkitystä. Jos parhaat kädet ovat loppuun asti samanarvoiset, jokainen niistä saa koko palkinnon.
rule-tikkipokka-lead-rotation = Tietokonetta vastaan sinä aloitat ensimmäisen jaon. Jokaisessa uudessa jaossa aloitus siirtyy seuraavalle pelaajalle, voitti edellisen kuka tahansa.
rule-tikkipokka-match-end = Kirjaa tikin ja pokerikäden pisteet yhdessä viimeisen kortin jälkeen. Kun jollakulla on 15 pistettä tai enemmän, peli päättyy ja eniten pisteitä kerännyt voittaa. Kärjessä tasoissa olevat voittavat kaikki.

## Esimerkkien otsikot

rule-label-spades = Kaksi kutakin pataa
rule-label-hearts = Kaksi kutakin herttaa
rule-label-clubs = Kaksi kutakin ristiä
rule-label-diamonds = Kaksi kutakin ruutua
rule-label-jokers = Kaksi kumpaakin jokeria
rule-label-high = Ässästä
rule-label-low = Kakkoseen
rule-label-suits = Neljässä maassa
rule-label-high-card = Hai: { $points }
rule-label-pair = Pari: { $points }
rule-label-two-pair = Kaksi paria: { $points }
rule-label-three-of-a-kind = Kolmoset: { $points }
rule-label-straight = Suora: { $points }
rule-label-flush = Väri: { $points }
rule-label-full-house = Täyskäsi: { $points }
rule-label-four-of-a-kind = Neloset: { $points }
rule-label-straight-flush = Värisuora: { $points }
rule-label-players = Pelaajia
rule-label-cards-each = Kortteja kullekin
rule-label-stock = Pakka
rule-label-lowest-bid = Pienin lupaus
rule-label-then = Mitä seuraa
rule-label-goes-on = Pelaaja { $number } aloittaa uuden jaon
rule-label-wins =
    { $count ->
        [1] Pelaaja { $first } voittaa
       *[other] Pelaajat { $first } ja { $last } voittavat
    }

## Sivut kansiossa docs/rules

rule-page-written = Kirjoitettu sääntö
rule-page-ruling = Oma tulkintamme
rule-page-intro = Kirjoitettu sääntö on peräisin pelin lähdetekstistä. Tulkinta on ratkaisumme asiaan, jonka teksti jättää auki.
rule-page-rival = Toinen tulkinta
rule-page-summary = Yhdellä sivulla
rule-page-glossary = Sanasto
rule-page-meaning = Merkitys
rule-page-turn-ups =
    { $count ->
        [1] Käännetty kortti
       *[other] Käännetyt kortit järjestyksessä
    }
rule-page-trick = Pelatut kortit järjestyksessä
rule-page-so-far = Pelattu tähän asti
rule-page-winner = Voittava kortti
rule-page-hand = Seuraavan pelaajan käsi
rule-page-allowed = Sallitut kortit
rule-page-bid = Käsi, jonka lupaus on { $bid }
rule-page-scored = Lupaus { $bid }, tikit { $tricks }, pisteet { $points }
rule-page-dealt = Jaetut kortit
rule-page-kept = Pidetyt kortit
rule-page-exchanged = Vaihdon jälkeen
rule-page-best = Paras käsi, pisteet: { $points }
rule-page-beaten = Ei pokeripisteitä
rule-page-draws = { $name } nostaa
rule-page-leads = { $name } aloittaa
