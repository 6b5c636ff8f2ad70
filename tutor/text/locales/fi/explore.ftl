explore-shuffle = Jaa toiset kortit
