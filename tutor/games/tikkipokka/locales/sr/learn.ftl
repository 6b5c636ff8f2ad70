learn-about-tikkipokka = Pet karata i dve nagrade: složi najbolju poker ruku i sačuvaj kartu koja nosi poslednji štih. Za 2 do 4 igrača.
learn-known-tikkipokka =
    Deljenje i zamena karata, za 2 do 4 igrača
    Odgovaranje na boju i obavezna jača karta
    Čuvanje jake karte za tikki
    Osam poker ruku i poređenje jednakih
    Ko polazi sledeći, i kraj partije na 15
