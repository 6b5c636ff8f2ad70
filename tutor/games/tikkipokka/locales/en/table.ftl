table-drew = drew { $count }
table-exchanging = The exchange
table-trophy = won the last trick
table-gold = in the winning combination
table-tikki-points = last trick +{ $points }
table-showdown = The cards and the points
table-round = Trick { $number } of { $count }
table-keep = Keep
table-ask-exchange = Mark the cards to keep
table-exchange =
    { $count ->
        [0] Exchange no cards
        [one] Exchange { $count } card
       *[other] Exchange { $count } cards
    }
table-hands-told = The poker hands
