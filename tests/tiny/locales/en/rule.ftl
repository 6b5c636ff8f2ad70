rule-tiny-deal = Everyone gets as many cards.
rule-tiny-order = Play goes clockwise, and the winner of a trick leads.
rule-tiny-follow-suit = Play the led suit if you can.
rule-tiny-trick-winner = The highest card of the led suit wins.
rule-tiny-match-end = The match ends at five points.
rule-tiny-wager = Wager 1 or 2 points a trick.
