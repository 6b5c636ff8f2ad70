score-dealing-exchange = Cards each: { $cards }, then one exchange.
score-tikki = Who took the last trick?
score-deuce = It was won with a two
score-hand = The best poker hand
score-holder = Who held it?
score-tie = Somebody else had an exactly equal hand
score-hand-won = Best poker hand ({ $combination }): { $who } +{ $points }.
score-error-tikki-missing = Choose who took the last trick.
score-error-hand-missing = Choose the best poker hand, and who held it.
score-error-no-such-tie = One deck cannot make so many equal hands ({ $combination }). The higher ranks decide.
score-tikki-won =
    { $deuce ->
        [yes] Last trick, with a two
       *[no] Last trick
    }: { $who } +{ $points }.
