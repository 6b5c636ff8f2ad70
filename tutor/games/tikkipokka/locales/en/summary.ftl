# One printed page. A message is a heading, then one point on each line.

summary-tikkipokka-setup =
    Deal and exchange
    Two to four players get five cards each from an ordinary deck. There are no jokers, and no suit outranks another.
    Clockwise from the leader, who plays the first card, each keeps any cards and exchanges the rest, once.
summary-tikkipokka-tricks =
    Tricks
    Follow suit if you can; otherwise play any card.
    If you can beat the best card of the led suit, you have to.
    The best card of the led suit wins (ace high), and its player leads next.
    Only the fifth trick scores: 2 points, or 3 when a two wins it.
summary-tikkipokka-poker =
    Poker hand
    Your five cards after the exchange count. Only the best hand at the table scores.
    High card 0, pair 1, two pair 2, three of a kind 3, straight 4.
    Flush 5, full house 6, four of a kind 7, straight flush 8.
    A 2 3 4 5 is the lowest straight.
    Ranks settle ties, the combination’s first and then the other cards’; suits never do. Equal best hands all score in full.
summary-tikkipokka-match =
    The match
    The lead moves one seat clockwise with each deal.
    Stop after a deal that takes a total to 15 or more. The most points win; a tie is shared.
