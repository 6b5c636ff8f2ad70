word-game-flipswitch = Flip-Switch Euchre
