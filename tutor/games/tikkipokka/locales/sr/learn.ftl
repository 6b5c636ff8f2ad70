learn-about-tikkipokka = Pet karata i dve nagrade: složi najbolju poker ruku i sačuvaj kartu koja nosi poslednji štih. Za 2 do 4 igrača.
