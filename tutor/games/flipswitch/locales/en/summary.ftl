# One printed page. A message is a heading, then one point on each line.

summary-flipswitch-setup =
    Deal and bid
    Use two each of A K Q J 10 9 in every suit, two Bennys (black jokers) and two Clowns (red).
    Cards each, with the minimum bid in brackets: 2 or 3 players 12 (6), 4 players 10 (3), 5 players 8 (2), 6 players 7 (2), 7 players 5 (1).
    Turn up the top stock card: its suit is trump. A joker means no trump.
    Clockwise from the dealer’s left, each says how many tricks they will take.
summary-flipswitch-tricks =
    Tricks
    The first bidder leads. Follow suit if you can; otherwise play any card.
    The best trump wins, or else the best card of the led suit. The winner leads next.
    Trumps: their own jack, the other jack of that colour (a trump in every way), A K Q 10 9. Other suits: A K Q J 10 9.
    Between identical cards, the earlier wins.
summary-flipswitch-jokers =
    Jokers
    Play one whenever you like. Benny wins and the Clown loses.
    After a led Clown, the first suited card sets the suit. After a led Benny, anything goes.
summary-flipswitch-flips =
    Flips
    A joker, or the turn-up’s twin when it is not led, flips the next stock card, if there is one: new trump.
    Follow the suit that the led card has now.
    Judge the whole trick by the final trump: old trumps fall, and earlier cards of the new suit rise.
summary-flipswitch-switch =
    The switch
    Lead the twin and you must trade a card of yours for the turn-up, and so choose trump.
    With a joker’s twin you may flip instead. With your last card you always flip.
summary-flipswitch-score =
    Score
    Exact bid: 30. Over: 30, minus 5 a trick. Under: only minus 5 a trick.
    Stop when a total reaches 100 or −100. The most points win; a tie is shared.
