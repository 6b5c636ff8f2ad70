learn-about-tikkipokka = Viisi korttia ja kaksi palkintoa: kokoa paras pokerikäsi ja säästä kortti, joka voittaa tikin. 2–4 pelaajalle.
