word-game-flipswitch = Flip-svič juker
word-bid = prognoza { $tricks }
word-switch = zamena: { $cards }
word-flip = okretanje
