learn-about-tikkipokka = Five cards and two prizes: make the best poker hand, and save the card that wins the last trick. For 2 to 4 players.
