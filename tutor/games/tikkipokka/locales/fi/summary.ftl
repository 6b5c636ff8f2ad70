# One printed page. A message is a heading, then one point on each line.

summary-tikkipokka-setup =
    Jako ja vaihto
    Pelaajia on 2–4, ja kukin saa viisi korttia tavallisesta pakasta. Jokereita ei ole, eikä mikään maa ole toista vahvempi.
    Ensimmäisen kortin pelaajasta eli aloittajasta myötäpäivään kukin pitää haluamansa kortit ja vaihtaa loput, kerran.
summary-tikkipokka-tricks =
    Korttikierrokset
    Tunnusta maata, jos voit; muuten pelaa mitä haluat.
    Jos voit ylittää aloitusmaan parhaan kortin, sinun on pakko.
    Aloitusmaan paras kortti voittaa (ässä on korkein), ja sen pelaaja aloittaa seuraavaksi.
    Vain viidennen korttikierroksen voittaja saa tikin: 2 pistettä, kakkosella voitettuna 3.
summary-tikkipokka-poker =
    Pokerikäsi
    Kätesi on viisi korttiasi vaihdon jälkeen. Vain pöydän paras käsi saa pisteitä.
    Hai 0, pari 1, kaksi paria 2, kolmoset 3, suora 4.
    Väri 5, täyskäsi 6, neloset 7, värisuora 8.
    A 2 3 4 5 on pienin suora.
    Tasatilanteen ratkaisevat ensin yhdistelmän ja sitten muiden korttien arvot, eivät maat. Yhtä hyvät parhaat kädet saavat kukin täydet pisteet.
summary-tikkipokka-match =
    Koko peli
    Aloitus siirtyy joka jaossa yhden paikan myötäpäivään.
    Peli päättyy jakoon, jossa joku saavuttaa 15 pistettä. Suurin pistemäärä voittaa; tasapelissä voitto jaetaan.
