best-play = Best play
best-thinking = Trying every line…
best-quoted = “{ $move }”
best-sure-of = sure of { $amount }
best-estimated = estimate { $amount }
best-top = best
best-verdict =
    { $you ->
        [yes] Seeing all the cards, you are sure of { $amount } with { $moves }.
       *[no] Seeing all the cards, { $name } is sure of { $amount } with { $moves }.
    }
best-all-alike =
    { $you ->
        [yes] Seeing all the cards, you are sure of { $amount } whatever you choose.
       *[no] Seeing all the cards, { $name } is sure of { $amount } with any choice.
    }
best-swing =
    { $you ->
        [yes] After { $move } you are sure of only { $left }, not { $best }.
       *[no] After { $move }, { $name } is sure of only { $left }, not { $best }.
    }
best-estimate =
    { $you ->
        [yes] The coach’s estimate: your best is { $moves }.
       *[no] The coach’s estimate: { $moves } is best for { $name }.
    }
best-too-large = This position is too large to work out. Try a later move.
best-closed = Another player is to move. Open the hands to see their best play.
best-about-sure = Sure even if all the others unite. The coach sees only one hand, so may judge otherwise. Pick a move here to see it played out.
best-about-estimate = Too large to work out exactly. These are average results, judged from what this seat can see.
best-proof = This line is best play on both sides, not what happened in the deal.
best-back = Back to the deal
best-points =
    { $value } { $count ->
        [one] point
       *[other] points
    }
best-tricks =
    { $value } { $count ->
        [one] trick
       *[other] tricks
    }
best-advised = Without seeing the other hands, the coach’s estimate is that { $move } is best.
