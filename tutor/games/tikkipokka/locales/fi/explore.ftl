explore-poker = Pokerikäsien vertailu
explore-poker-about = Kirjoita kaksi kättä ja katso, mikä kortti ratkaisee.
explore-first = Ensimmäinen käsi
explore-second = Toinen käsi
explore-decides = Ratkaisee
explore-one-deck = Yksi pakka ei riitä molempiin käsiin: kummassakin on { $cards }.
