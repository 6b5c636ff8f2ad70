explore-shuffle = Deal other cards
