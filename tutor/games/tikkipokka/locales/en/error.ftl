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
