explore-poker = Poređenje poker ruku
explore-poker-about = Upiši dve ruke i vidi koja karta odlučuje.
explore-first = Prva ruka
explore-second = Druga ruka
explore-decides = Odlučuje
explore-one-deck = Jedan špil ne može da podeli obe ruke: u obe je { $cards }.
