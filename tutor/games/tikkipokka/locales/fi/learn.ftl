learn-about-tikkipokka = Viisi korttia ja kaksi palkintoa: kokoa paras pokerikäsi ja säästä kortti, joka voittaa tikin. 2–4 pelaajalle.
learn-known-tikkipokka =
    Jakaminen ja vaihto 2–4 pelaajalle
    Maan tunnustaminen ja ylimenopakko
    Tikki: 2 pistettä tai kakkosella 3
    Kahdeksan pokerikättä ja niiden tasatilanteet
    Aloituksen kierto ja pelin päättyminen 15 pisteeseen
