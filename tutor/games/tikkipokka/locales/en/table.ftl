table-drew = drew { $count }
table-exchanging = The exchange
table-trophy = won the last trick
table-gold = in the winning combination
table-tikki-points = last trick +{ $points }
table-showdown = The cards and the points
