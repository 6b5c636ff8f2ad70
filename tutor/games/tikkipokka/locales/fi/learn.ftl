learn-about-tikkipokka = Viisi korttia ja kaksi palkintoa: kokoa paras pokerikäsi ja säästä kortti, joka voittaa tikin. 2–4 pelaajalle.
learn-known-tikkipokka =
    Jakaminen ja vaihto 2–4 pelaajalle
    Maan tunnustaminen ja ylimenopakko
    Voittokortin säästäminen tikkiin
    Kahdeksan pokerikättä ja niiden tasatilanteet
    Aloituksen kierto ja pelin päättyminen 15 pisteeseen
