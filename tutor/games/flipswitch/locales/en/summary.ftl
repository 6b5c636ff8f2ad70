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
    Jokers aside, the best trump wins, or else the best card of the led suit. The winner leads next.
    Trumps: the two Bowers, which are their own jack and then the other jack of that colour (a trump in every way), then A K Q 10 9. Other suits: A K Q J 10 9.
    Between identical cards, the earlier wins.
summary-flipswitch-jokers =
    Jokers
    Play one whenever you like. Benny is the highest card and the Clown the lowest.
    If Benny comes before any suited card, anything goes. Otherwise, after a led Clown, the first suited card sets the suit.
summary-flipswitch-flips =
    Flips
    The twin is the card identical to the turn-up. A joker, or a twin that is not led, flips the next stock card, if there is one, and that sets trump.
    Follow the suit that the led card has now.
    Judge the whole trick by the trump at its end. Earlier cards of that suit are trumps. An old trump can win only as a Bower, in the led suit, or if its suit is trump again.
summary-flipswitch-switch =
    The switch
    Lead the twin, take the turn-up and place a card of yours there: it sets trump.
    You must, but with a joker you may flip instead, and with your last card you flip.
summary-flipswitch-score =
    Score
    Exact bid: 30. Over: 30, minus 5 a trick. Under: only minus 5 a trick.
    Stop when a total reaches 100 or −100. The most points win; a tie is shared.
