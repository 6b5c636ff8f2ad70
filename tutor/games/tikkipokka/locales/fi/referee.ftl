referee-who-won-tikkipokka = Kuka vei kierroksen?
referee-next-tikkipokka = Seuraava kierros
referee-typed-tikkipokka = Yksi tai useita järjestyksessä: 9C QC 4H
