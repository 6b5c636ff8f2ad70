## The end of a match, or the next deal

match-ended =
    { $you ->
        [yes] You are on { $total }, and that ends the match.
       *[no] { $name } is on { $total }, and that ends the match.
    }
match-won =
    { $you ->
        [yes] You win with the highest total, { $total }.
       *[no] { $name } wins with the highest total, { $total }.
    }
match-reached =
    { $you ->
        [yes] You reach { $total } and win the match.
       *[no] { $name } reaches { $total } and wins the match.
    }
match-shared = The highest totals are equal at { $total }, so the win is shared: { $names }.
match-goes-on =
    { $you ->
        [yes] The match goes on, and the lead moves clockwise: you start the next deal.
       *[no] The match goes on, and the lead moves clockwise: { $name } starts the next deal.
    }
