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
table-winning = winning
table-wins = wins
table-led = led
table-won = won { $won }
table-total = Total: { $total }
table-points = Points: { $points }
table-ask-play = Your turn: play a card
table-turn-of = To act: { $name }
table-next = Next
table-coming = to come
table-is-winning =
    { $you ->
        [yes] You are winning with { $card }.
       *[no] { $name } is winning with { $card }.
    }
table-error-seat-needs-deal = Only a deal can be drawn from a seat of your choice. Leave “seat” out, or pass the deal.
table-marked = Marked: { $card }.
table-arrow = An arrow from { $start } to { $end }.
table-error-bad-mark = “{ $typed }” is not a mark. Write a card (JD), one seat’s card (1:JD), turn-up, or an arrow between two of those (9H > turn-up).
table-error-mark-unseen = The mark “{ $mark }” points at nothing that is in sight then.
table-error-too-many-marks = There can be at most { $limit } marks at a time.
table-first-lead = led first
table-last-trick = won the last trick
