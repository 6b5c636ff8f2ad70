book-about-flipswitch = Bid your tricks while trump keeps changing. 2–7 players.
book-credit-flipswitch = These rules follow a Serbian description of the game. It seems to descend from Nathaniel Burgett’s Flip/Switch Double Deck Euchre (pagat.com/invented/flipddeuchre.html), which also has a burn card, a dead hand and other numbers of players.
