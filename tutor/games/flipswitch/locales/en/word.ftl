word-game-flipswitch = Flip-Switch Euchre
word-bid = bid { $tricks }
word-switch = switch { $cards }
word-flip = flip
