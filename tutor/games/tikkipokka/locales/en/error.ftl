error-poker-five-cards = A poker hand is five cards, and this has { $count }. Give exactly five.
error-must-follow-plain =
    { $you ->
        [yes] { $suit } were led, so you must { $beat ->
                [yes] follow suit and beat { $best }
               *[no] follow suit
            }: { $allowed }, not { $card }.
       *[no] { $suit } were led, so { $name } must { $beat ->
                [yes] follow suit and beat { $best }
               *[no] follow suit
            }: { $allowed }, not { $card }.
    }
error-must-beat =
    { $you ->
        [yes] { $best } is the card to beat, and you can beat it. That makes it a duty: { $allowed }, not { $card }.
       *[no] { $best } is the card to beat, and { $name } can beat it. That makes it a duty: { $allowed }, not { $card }.
    }
error-kept-twice = { $card } is named twice among the cards to keep. Name it once.
error-wrong-phase-exchange =
    { $you ->
        [yes] “{ $move }” does not fit here: you must now choose the cards to keep, as in “keep AS KS”.
       *[no] “{ $move }” does not fit here: { $name } must now choose the cards to keep, as in “keep AS KS”.
    }
