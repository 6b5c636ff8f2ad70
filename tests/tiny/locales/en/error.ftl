error-must-follow-led = Follow suit. That allows { $allowed }.
error-wager-size = A wager is 1 or 2.
error-wrong-phase-wager = { $name } must wager first.
