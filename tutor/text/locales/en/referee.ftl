## The verdict

referee-winner =
    { $you ->
        [yes] You win with { $card }.
       *[no] { $name } wins with { $card }.
    }
referee-start = The trick begins with { $card } turned up: { $trump } are trump.
referee-start-joker = The trick begins with a joker turned up ({ $card }): there is no trump.
referee-written = This rests on written rules alone.
referee-rulings =
    { $count ->
        [1] The written rules leave a point open here, so this rests on our ruling: { $rules }.
       *[other] The written rules leave points open here, so this rests on our rulings: { $rules }.
    }
referee-rival = With { $readings }, { $owned } would win instead.
referee-reading-promotion =
    { $rival ->
        [yes] the house rule “{ $option }” for a discard whose suit becomes trump
       *[no] the usual rule “{ $option }” for a discard whose suit becomes trump
    }
referee-reading-old-trumps =
    { $rival ->
        [yes] the house rule “{ $option }” for earlier trumps after a flip
       *[no] the usual rule “{ $option }” for earlier trumps after a flip
    }
referee-reading-ties =
    { $rival ->
        [yes] the house rule “{ $option }” for identical cards
       *[no] the usual rule “{ $option }” for identical cards
    }
referee-legal = Yes, { $card } is legal.
referee-illegal = No, { $card } is not legal.
referee-any-lead = Any card may be led.

## Tricks that cannot be judged as given

referee-error-trick-size = A trick in { $game } has { $least } to { $most } cards, one from each player, and this has { $count }. Give them in the order they were played.
referee-error-trick-full = With the card in question this trick would have more than { $most } cards. Give only those played before it.
referee-error-first-due = The first turn-up is missing. Give the card that lay face up on the stock when the trick began.
referee-error-flip-due = Play { $number }, { $card }, turns the next card. Add that card to the turn-ups, or say that the stock ran out.
referee-error-place-due = Play { $number }, { $card }, is the twin of the turn-up, so the leader switches. Add the card put in its place to the turn-ups, or say that the leader flipped instead.
referee-error-turn-up-spare = No play turns up { $card }: only a joker or the twin of the turn-up does that. Take it out, or check the cards played.
referee-error-not-in-hand = { $card } is not in this hand. Give the hand as it was just before the card was played.
referee-error-no-deal = We found no deal in which this trick is played just so. Build it in the editor, with the tricks that came before.
