coach-move-keep = keeping { $cards }
coach-move-keep-none = exchanging all five
coach-stand = You already hold a combination ({ $combination }).
coach-stand-for-trick = They score nothing as poker, so you play for the last trick.
coach-keep-none = Nothing in { $cards } is worth as much as five fresh cards.
coach-keep-matched = { $cards } match in rank, and already make a combination.
coach-keep-also = High cards such as { $cards } help to win the last trick.
coach-keep-draw =
    Draw to a { $flush ->
        [yes] flush
       *[no] straight
    }: { $outs } of the 47 unseen cards give you a straight or better.
coach-keep-suit = A long suit helps you hold the lead to the last trick.
coach-keep-high = High cards help to win the last trick, and make the best pairs.
coach-keep = The rest are worth less than fresh cards.
coach-improves = { $chance }% of the draws give you a higher combination than you hold now.
coach-poker-alone =
    For the poker hand alone you would keep { $none ->
        [yes] nothing
       *[no] { $cards }
    }, but only the best hand scores, and the last trick counts too.
coach-only-last = Only the fifth trick scores.
coach-open-top = Nobody can beat it, so you keep the lead.
coach-beat = You must beat { $ahead }.
coach-under = You cannot beat { $ahead }, but must follow suit.
coach-discard = You cannot follow { $ahead }, so you discard.
coach-save-last = That leaves { $card } for the last trick.
coach-save-deuce = That leaves { $card } for the last trick, where a winning two scores 3.
coach-save-best = That saves { $card }, your highest card.
coach-last-trick = You then take the last trick about { $chance }% of the time.
coach-last-trick-against = You then take the last trick about { $chance }% of the time, against { $other }% after { $rival }.
coach-do-keep = Keep { $cards }.
coach-do-keep-none = Keep nothing.
