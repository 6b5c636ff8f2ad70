# One printed page. A message is a heading, then one point on each line.

summary-tikkipokka-setup =
    Deljenje i zamena
    Dva do četiri igrača dobijaju po pet karata iz običnog špila. Nema džokera, i nijedna boja nije jača od druge.
    Ukrug, počev od igrača koji igra prvu kartu, svako jednom zadrži koje hoće karte, a ostale zameni.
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
    Fleš 5, ful 6, poker 7, kenta u boji 8.
    A 2 3 4 5 je najmanja kenta.
    Kod istih kombinacija odlučuju rangovi, prvo u kombinaciji pa ostalih karata, a znak nikad. Jednake najbolje ruke dobijaju pune bodove.
summary-tikkipokka-match =
    Partija
    U svakom deljenju polazi sledeći igrač u smeru kazaljke na satu.
    Kraj je posle deljenja u kome neko stigne do 15. Pobeđuje najveći zbir; izjednačeni dele pobedu.
