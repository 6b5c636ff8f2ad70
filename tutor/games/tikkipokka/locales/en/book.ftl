book-about-tikkipokka = Win the last trick, and hold the best poker hand. 2–4 players.
book-credit-tikkipokka = These rules follow a Finnish description of the game.
