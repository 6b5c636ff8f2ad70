referee-who-won-flipswitch = Who won this trick?
referee-next-flipswitch = Next trick
referee-typed-flipswitch = One or several, with each turn-up as it came: 9H AC KH 9H QS
referee-start = The trick begins with { $card } turned up: { $trump } are trump.
referee-start-joker = The trick begins with a joker turned up ({ $card }): there is no trump.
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
referee-error-turn-up-spare = No play flips { $card }: only a joker or the twin of the turn-up does that. Take it out, or check the cards played.
referee-error-no-deal = We found no deal in which this trick is played just so. Build it in the editor, with the tricks that came before.
referee-error-first-due = The first turn-up is missing. Give the card that lay face up on the stock when the trick began.
referee-error-flip-due = Play { $number }, { $card }, flips the next card. Add that card to the turn-ups, or say that the stock ran out.
referee-error-place-due = Play { $number }, { $card }, is the twin of the turn-up, so the leader switches. Add the card placed to the turn-ups, or say that the leader flipped instead.
referee-ask-first = Which card was the turn-up when the trick began?
referee-ask-flip = { $card } causes a flip. Which card was turned up?
referee-ask-place = A led twin is a switch. Which card did the leader place as the turn-up?
referee-flipped = The leader flipped instead
referee-ran-out = The stock ran out
