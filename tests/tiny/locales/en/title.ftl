title-tiny-deal = Dealing
title-tiny-order = Order of play
title-tiny-follow-suit = Follow suit
title-tiny-trick-winner = Who wins
title-tiny-match-end = The end
title-tiny-wager = The wager
