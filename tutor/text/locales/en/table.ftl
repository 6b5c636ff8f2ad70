table-label = Card table
table-turn-up = Turn-up
table-trick = Trick
table-to-act = to act
table-stock-next = Next in the stock
table-trump = Trump
table-no-trump = No trump
table-hand-of = Hand: { $name }
table-empty-place = Empty place
table-hidden-cards =
    { $count ->
        [one] { $count } hidden card
       *[other] { $count } hidden cards
    }
table-playable = playable
table-not-playable = not playable
table-hinted = suggested
table-keep = Keep
table-winning = winning
table-wins = wins
table-led = led
table-won = won { $won }
table-total = Total: { $total }
table-points = Points: { $points }
table-round = Trick { $number } of { $count }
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
table-is-winning =
    { $you ->
        [yes] You are winning with { $card }.
       *[no] { $name } is winning with { $card }.
    }
table-error-seat-needs-deal = Only a deal can be drawn from a seat of your choice. Leave “seat” out, or pass the deal.
