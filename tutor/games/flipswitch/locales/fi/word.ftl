word-game-flipswitch = Flip-Switch-euchre
