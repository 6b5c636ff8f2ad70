score-dealing-bids = Cards each: { $cards }. Minimum bid: { $minimum }.
score-bids = Bid
score-tricks = Tricks
score-error-numbers-missing = A bid or the tricks are missing for: { $who }.
score-error-tricks-differ = The tricks add up to { $taken }, but this deal has { $size }. Count them again.
score-legend-flipswitch = With the points: tricks taken / bid.
