play-aim-tikkipokka = Pisteitä saa tikistä ja parhaasta pokerikädestä. Peli päättyy 15 pisteeseen.
play-all-keeps = Kaikkien 32 valinnan todennäköisyydet
play-all-keeps-about = Prosentit ovat tarkkoja: niissä on mukana jokainen mahdollinen nosto. Odotetut pisteet ovat arvio, ja tikki on laskettu niihin mukaan.
play-keep-nothing = ei mitään
