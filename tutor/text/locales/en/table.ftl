table-label = Card table
table-turn-up = Turn-up
table-trick = Trick
table-last-trick = Previous trick
table-to-act = to act
table-stock = Stock: { $count }
table-stock-next = Next in the stock
table-trump = Trump
table-no-trump = No trump
table-ranking = Trumps, best first
table-hand-of = Hand: { $name }
table-empty-place = Empty place
table-hidden-cards =
    { $count ->
        [one] { $count } hidden card
       *[other] { $count } hidden cards
    }
table-right = Right
table-right-spoken = Right Bower
table-left = Left
table-left-spoken = Left Bower
table-is-trump = Trump
table-is-trump-spoken = trump
table-old-trump = Trump
table-old-trump-spoken = no longer a trump
table-barred = Out
table-barred-spoken = can no longer win
table-twin = Twin
table-twin-spoken = twin of the turn-up
table-playable = playable
table-not-playable = not playable
table-hinted = suggested
table-keep = Keep
table-winning = winning
table-wins = wins
table-led = led
table-won = won { $won }
table-won-of-bid = won { $won } of { $bid }
table-bid = bid { $bid }
table-drew = drew { $count }
table-total = Total: { $total }
table-points = Points: { $points }
table-round = Trick { $number } of { $count }
table-round-prize = Only the last one scores
table-exchanging = The exchange
table-trophy = won the last trick
table-gold = in the winning combination
table-tikki-points = last trick +{ $points }
table-showdown = The cards and the points
table-ask-bid = How many tricks will you take?
table-bid-button = Bid { $tricks }
table-ask-play = Your turn: play a card
table-ask-switch = Pick the new turn-up
table-ask-keep = Mark the cards to keep
table-flip-instead = Flip instead
table-exchange =
    { $count ->
        [0] Exchange no cards
        [one] Exchange { $count } card
       *[other] Exchange { $count } cards
    }
table-turn-of = To act: { $name }
table-next = Next
table-coming = to come
