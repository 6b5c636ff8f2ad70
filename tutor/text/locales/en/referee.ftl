## The verdict

referee-winner =
    { $you ->
        [yes] You win with { $card }.
       *[no] { $name } wins with { $card }.
    }
referee-written = This rests on written rules alone.
referee-rulings =
    { $count ->
        [1] The written rules leave a point open here, so this rests on our ruling: { $rules }.
       *[other] The written rules leave points open here, so this rests on our rulings: { $rules }.
    }
referee-legal = Yes, { $card } is legal.
referee-illegal = No, { $card } is not legal.
referee-any-lead = Any card may be led.

## Tricks that cannot be judged as given

referee-error-trick-size = A trick in { $game } has { $least } to { $most } cards, one from each player, and this has { $count }. Give them in the order they were played.
referee-error-trick-full = With the card in question this trick would have more than { $most } cards. Give only those played before it.
referee-error-not-in-hand = { $card } is not in this hand. Give the hand as it was just before the card was played.
## The screen

referee-question = What should be settled?
referee-was-legal = Was that card legal?
referee-ask-lead-winner = Which card was led?
referee-ask-lead-legal = First the cards before the one in doubt. Which card was led?
referee-ask-play-winner = Which card did { $name } play?
referee-ask-play-legal = Was another card played before the one in doubt?
referee-ask-card = Which card is in doubt?
referee-ask-hand = Which other cards were in that hand?
referee-done-winner = That’s all: who won?
referee-done-legal = Now the card in doubt
referee-judge = That’s all: was it legal?
referee-again = Start again
referee-go-on = Go on with this trick
referee-palette = Cards to pick from
referee-turn-up = Turn-up
referee-hand = The hand
referee-mark-asked = in doubt
referee-mark-legal = legal
referee-mark-illegal = not legal
referee-type = Type the cards instead
referee-enter = Add
referee-error-one-too-many = Every player has played before { $card }. Take it out, or check the cards before it.
referee-quoted = “{ $title }”
referee-stock-empty = Stock empty
referee-restock = The stock has cards after all
referee-numbering = Players are counted in the order of play: Player 1 led this trick.
referee-who-led = Who led this trick?
