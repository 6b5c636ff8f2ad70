word-game-flipswitch = Flip-Switch-euchre
word-bid = lupaus { $tricks }
word-switch = vaihto: { $cards }
word-flip = kääntö
