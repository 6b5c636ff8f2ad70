## Moves that the rules forbid

error-bid-too-low =
    { $hand_size ->
        [one] With { $hand_size } card each, the minimum bid is { $minimum }. Bid { $minimum } or more.
       *[other] With { $hand_size } cards each, the minimum bid is { $minimum }. Bid { $minimum } or more.
    }
error-bid-too-high =
    { $hand_size ->
        [one] This deal has only { $hand_size } trick. Bid { $hand_size } or less.
       *[other] This deal has only { $hand_size } tricks. Bid { $hand_size } or less.
    }
error-must-switch =
    { $you ->
        [yes] Leading { $card }, the twin of the turn-up, means a switch here, not a flip. You must take the turn-up and place a card from the hand there.
       *[no] Leading { $card }, the twin of the turn-up, means a switch here, not a flip. { $name } must take the turn-up and place a card from the hand there.
    }
error-must-follow =
    { $you ->
        [yes] You must play { $jokers ->
                [yes] { $allowed } or a joker
               *[no] { $allowed }
            }, not { $card }.
       *[no] { $name } must play { $jokers ->
                [yes] { $allowed } or a joker
               *[no] { $allowed }
            }, not { $card }.
    }

## Why a suit is to be followed in Flip-Switch

error-suit-led = { $suit } were led.
error-suit-after-clown = After the Clown, { $setting } set the suit to follow: { $suit }.
error-suit-left-bower = { $setting } set the suit, and as the Left Bower it counts as { $suit }.
error-suit-changed = { $setting } set the suit, and since trump changed it counts as { $suit }.
error-suit-untrumped = { $suit } were led and must still be followed, though they are no longer trump.
error-left-bower-follows = { $trump } are trump, so { $owned } is the Left Bower and counts as one of them.
error-left-bower-leaves = { $owned } is the Left Bower, so it counts as { $trump }, not { $suit }.
error-wrong-phase-bid =
    { $you ->
        [yes] “{ $move }” does not fit here: you must now bid, as in “bid 3”.
       *[no] “{ $move }” does not fit here: { $name } must now bid, as in “bid 3”.
    }
error-wrong-phase-switch =
    { $you ->
        [yes] “{ $move }” does not fit here: you must now choose a card to put in place of the turn-up, as in “switch QC”.
       *[no] “{ $move }” does not fit here: { $name } must now choose a card to put in place of the turn-up, as in “switch QC”.
    }
error-card-joker = “{ $typed }” could be either joker. Write BENNY for the black one or CLOWN for the red one.
