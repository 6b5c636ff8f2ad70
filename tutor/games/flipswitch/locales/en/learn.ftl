learn-about-flipswitch = Promise how many tricks you will take, then keep your word while trump changes in the middle of a trick. For 2 to 7 players.
learn-known-flipswitch =
    Dealing and bidding
    Following suit, trumps and Bowers
    Benny, the Clown, flips and switches
    Scoring a deal, and ending the match
