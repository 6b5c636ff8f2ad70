editor-last-trick = Kuka saa tikin?
editor-last-trick-about = Tikkipokka, kaikilla kolme korttia jäljellä. Millä Veran kannattaa aloittaa?
editor-opening-tikkipokka = Vaihto
