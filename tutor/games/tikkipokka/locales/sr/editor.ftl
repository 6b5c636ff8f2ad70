editor-last-trick = Ko nosi poslednji štih?
editor-last-trick-about = Tikkipokka, svako ima još tri karte. Kojom Vera treba da pođe?
editor-opening-tikkipokka = Zamena
