book-about-tikkipokka = Voita tikki ja kerää paras pokerikäsi. 2–4 pelaajaa.
book-credit-tikkipokka = Säännöt noudattavat pelin suomenkielistä kuvausta.
