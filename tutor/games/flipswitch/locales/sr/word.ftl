word-game-flipswitch = Flip-svič juker
