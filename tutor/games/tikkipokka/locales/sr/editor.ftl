editor-last-trick = Ko nosi poslednji štih?
editor-last-trick-about = Tikkipokka, svako ima još tri karte. Kojom Vera treba da pođe?
editor-opening-tikkipokka = Zamena
editor-ask-exchange = { $name }: označi šta zadržavaš
editor-write-unseen-tikkipokka = Zamena karata se ne zapisuje: svaka ruka je ona posle zamene.
