summary-flipswitch-setup =
    Deljenje i prognoza
    Špil: po dve karte A K Q J 10 9 u svakoj boji, dva Benija (crni džokeri) i dva Klovna (crveni).
    Karata po igraču, uz najmanju prognozu u zagradi: za 2 ili 3 igrača 12 (6), za 4 igrača 10 (3), za 5 igrača 8 (2), za 6 igrača 7 (2), za 7 igrača 5 (1).
    Okreni kartu sa vrha talona: njena boja je adut. Džoker znači igru bez aduta.
    Ukrug, počev levo od delitelja, svako kaže koliko će štihova odneti.
summary-flipswitch-tricks =
    Štihovi
    Polazi ko je prvi na redu za prognozu. Odgovori na boju ako možeš; inače igraj šta hoćeš.
    Nosi najjači adut, a bez njega najjača karta tražene boje. Ko odnese, polazi.
    Aduti: adutski žandar, drugi žandar iste farbe (adut u svemu), A K Q 10 9. Ostale boje: A K Q J 10 9.
    Od identičnih karata nosi ranija.
summary-flipswitch-jokers =
    Džokeri
    Smeš da ih odigraš uvek. Beni nosi, a Klovn gubi.
    Ako štih otvori Klovn, boju određuje prva karta koja je ima. Ako ga otvori Beni, sme sve.
summary-flipswitch-flips =
    Okretanja
    Džoker, ili bliznakinja okrenute karte kojom se ne polazi, okreće sledeću kartu talona, ako je ima: novi adut.
    Odgovaraj na boju koju prva karta sada ima.
    Ceo štih se sudi po poslednjem adutu: stari aduti padaju, a ranije karte nove boje postaju aduti.
summary-flipswitch-switch =
    Zamena
    Ako pođeš bliznakinjom, moraš da daš svoju kartu za okrenutu i tako biraš adut.
    Ako je to džoker, smeš umesto toga da okreneš. Kod poslednje karte uvek okrećeš.
summary-flipswitch-score =
    Bodovanje
    Tačna prognoza: 30. Višak: 30, minus 5 po štihu. Manjak: samo minus 5 po štihu.
    Kraj je kad neko stigne do 100 ili −100. Pobeđuje najveći zbir; izjednačeni dele pobedu.

summary-tikkipokka-setup =
    Deljenje i zamena
    Dva do četiri igrača dobijaju po pet karata iz običnog špila. Nema džokera ni aduta.
    Ukrug, počev od igrača koji polazi, svako jednom zadrži koje hoće karte, a ostale zameni.
summary-tikkipokka-tricks =
    Štihovi
    Odgovori na boju ako možeš; inače igraj šta hoćeš.
    Ako možeš da nadjačaš najjaču kartu tražene boje, moraš.
    Nosi najjača karta tražene boje (kec je najjači). Ko odnese, polazi.
    Boduje se samo peti štih: 2 boda, ili 3 kad ga odnese dvojka.
summary-tikkipokka-poker =
    Poker ruka
    Važi pet karata koje imaš posle zamene. Boduje se samo najbolja ruka za stolom.
    Visoka karta 0, par 1, dva para 2, triling 3, kenta 4.
    Boja 5, ful 6, poker 7, kenta u boji 8.
    A 2 3 4 5 je najmanja kenta.
    Kod istih kombinacija odlučuju rangovi, pa kikeri, a boje nikad. Jednake najbolje ruke dobijaju sve bodove.
summary-tikkipokka-match =
    Partija
    U svakom deljenju polazi sledeći igrač u smeru kazaljke na satu.
    Kraj je posle deljenja u kome neko stigne do 15. Pobeđuje najveći zbir; izjednačeni dele pobedu.
