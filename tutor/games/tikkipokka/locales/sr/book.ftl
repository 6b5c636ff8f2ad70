book-about-tikkipokka = Odnesi poslednji štih i skupi najbolju poker ruku. 2–4 igrača.
book-credit-tikkipokka = Ova pravila prate finski opis igre.
