# One printed page. A message is a heading, then one point on each line.

summary-flipswitch-setup =
    Deljenje i prognoza
    Špil: po dve karte A K Q J 10 9 u svakoj boji, dva Benija (crni džokeri) i dva Klovna (crveni).
    Karata po igraču, uz najmanju prognozu u zagradi: za 2 ili 3 igrača 12 (6), za 4 igrača 10 (3), za 5 igrača 8 (2), za 6 igrača 7 (2), za 7 igrača 5 (1).
    Okreni kartu sa vrha talona: njena boja je adut. Džoker znači igru bez aduta.
    Ukrug, počev levo od delitelja, svako kaže koliko će štihova odneti.
summary-flipswitch-tricks =
    Štihovi
    Polazi ko je prvi na redu za prognozu. Odgovori na boju ako možeš; inače igraj šta hoćeš.
    Ako nema Benija, nosi najjači adut, a bez njega najjača karta tražene boje. Ko odnese, polazi.
    Aduti: dva bauera, to jest adutski žandar pa drugi žandar iste farbe (adut u svemu), zatim A K Q 10 9. Ostale boje: A K Q J 10 9.
    Od identičnih karata nosi ranija.
summary-flipswitch-jokers =
    Džokeri
    Smeš da ih odigraš uvek. Beni je najjača karta, a Klovn najslabija.
    Ako Beni stigne pre svake boje, sme sve. Inače, posle izlaza Klovnom boju određuje prva karta koja je ima.
summary-flipswitch-flips =
    Okretanja
    Bliznakinja je karta identična okrenutoj. Džoker, ili bliznakinja kojom se ne polazi, okreće sledeću kartu talona, ako je ima, i ona određuje adut.
    Odgovaraj na boju koju prva karta sada ima.
    Ceo štih se sudi po adutu koji važi na kraju. Ranije karte te boje su aduti. Stari adut može da nosi samo kao bauer, u traženoj boji ili ako mu se boja vrati.
summary-flipswitch-switch =
    Zamena
    Ako pođeš bliznakinjom, uzmi okrenutu kartu i stavi svoju: ona određuje adut.
    To je obavezno, ali kod džokera smeš da okreneš, a kod poslednje karte okrećeš.
summary-flipswitch-score =
    Bodovanje
    Tačna prognoza: 30. Višak: 30, minus 5 po štihu. Manjak: samo minus 5 po štihu.
    Kraj je kad neko stigne do 100 ili −100. Pobeđuje najveći zbir; izjednačeni dele pobedu.
