explore-shuffle = Podeli druge karte
