editor-last-trick = Kuka saa tikin?
editor-last-trick-about = Tikkipokka, kaikilla kolme korttia jäljellä. Millä Veran kannattaa aloittaa?
editor-opening-tikkipokka = Vaihto
editor-ask-exchange = { $name }: merkitse pidettävät
editor-write-unseen-tikkipokka = Vaihtoa ei kirjata: kukin käsi on vaihdon jälkeinen.
