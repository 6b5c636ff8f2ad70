learn-about-tikkipokka = Five cards and two prizes: make the best poker hand, and save the card that wins the last trick. For 2 to 4 players.
learn-known-tikkipokka =
    Dealing and exchanging, for 2 to 4 players
    Following suit, and the duty to beat
    Saving a winner for the tikki
    The eight poker hands, and their ties
    Passing the lead, and ending the match at 15
