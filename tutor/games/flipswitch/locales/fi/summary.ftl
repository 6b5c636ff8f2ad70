# One printed page. A message is a heading, then one point on each line.

summary-flipswitch-setup =
    Jako ja lupaukset
    Pakka: joka maasta kahdesti A K Q J 10 9, kaksi Bennyä (mustat jokerit) ja kaksi Klovnia (punaiset).
    Kortteja kullekin, suluissa vähimmäislupaus: 2 tai 3 pelaajaa 12 (6), 4 pelaajaa 10 (3), 5 pelaajaa 8 (2), 6 pelaajaa 7 (2), 7 pelaajaa 5 (1).
    Käännä pakan päällimmäinen kortti: sen maa on valtti. Jos se on jokeri, valttia ei ole.
    Jakajan vasemmalta alkaen kukin kertoo, montako tikkiä aikoo voittaa.
summary-flipswitch-tricks =
    Tikit
    Ensimmäinen lupaaja aloittaa. Tunnusta maata, jos voit; muuten pelaa mitä haluat.
    Ellei Bennyä pelata, paras valtti voittaa, muuten aloitusmaan paras kortti. Voittaja aloittaa seuraavan.
    Valtit: kaksi boweria eli valttisotilas ja toinen samanvärinen sotilas (kaikessa valtti), sitten A K Q 10 9. Muut maat: A K Q J 10 9.
    Samanlaisista korteista aiempi voittaa.
summary-flipswitch-jokers =
    Jokerit
    Saat pelata jokerin milloin vain. Benny on korkein kortti ja Klovni heikoin.
    Jos Benny tulee ennen mitään maata, kaikki käy. Muuten Klovnialoituksen jälkeen maan määrää ensimmäinen kortti, jolla on maa.
summary-flipswitch-flips =
    Käännöt
    Kaksonen on samanlainen kuin käännetty kortti. Jokeri tai muun kuin aloittajan kaksonen kääntää pakasta uuden valttikortin, jos kortteja riittää.
    Tunnusta maata, johon aloituskortti nyt kuuluu.
    Tikin lopussa voimassa oleva valtti ratkaisee. Sen maan aiemmat kortit ovat valtteja. Vanha valtti voi voittaa vain bowerina, aloitusmaana tai jos sen maa palaa.
summary-flipswitch-switch =
    Vaihto
    Jos aloitat kaksosella, ota käännetty kortti ja pane tilalle omasi: se määrää valtin.
    Vaihto on pakollinen, mutta jokerilla saat myös kääntää, ja viimeisellä kortillasi käännät.
summary-flipswitch-score =
    Pisteet
    Pidetty lupaus: 30. Yli: 30, miinus 5 tikiltä. Alle: vain miinus 5 tikiltä.
    Peli päättyy, kun joku saavuttaa 100 tai −100 pistettä. Suurin pistemäärä voittaa; tasapelissä voitto jaetaan.
