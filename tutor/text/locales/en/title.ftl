# Short names: a rule's title fits a chip, in two to four words.

title-flipswitch-deck = The double deck
title-flipswitch-deal = Cards per player
title-flipswitch-turn-up = Turn-up sets trump
title-flipswitch-ranking = Plain suit order
title-flipswitch-bowers = The two Bowers
title-flipswitch-left-bower-suit = Left Bower’s suit
title-flipswitch-bid = Bid your tricks
title-flipswitch-order = Whose turn
title-flipswitch-follow-suit = Follow suit
title-flipswitch-trick-winner = Winning a trick
title-flipswitch-identical-cards = Identical cards
title-flipswitch-joker-any-time = Jokers any time
title-flipswitch-benny = Benny wins
title-flipswitch-clown = The Clown loses
title-flipswitch-joker-lead = Leading a joker
title-flipswitch-twin-flip = The twin flips
title-flipswitch-joker-flip = Jokers flip
title-flipswitch-old-trumps = Old trumps
title-flipswitch-old-trumps-details = Which trumps fall
title-flipswitch-promotion = Last trump decides
title-flipswitch-led-suit-after-flip = Following after flips
title-flipswitch-one-flip = One card, one flip
title-flipswitch-switch = The leader’s switch
title-flipswitch-joker-switch = Joker switch
title-flipswitch-switch-details = Switching in detail
title-flipswitch-no-trump = No trump
title-flipswitch-empty-stock = Empty stock
title-flipswitch-score-exact = Exact bid
title-flipswitch-score-under = Too few tricks
title-flipswitch-score-over = Too many tricks
title-flipswitch-match-end = Ending the match
title-flipswitch-match-tie = Shared win

title-tikkipokka-deck = The ordinary deck
title-tikkipokka-deal = Five cards each
title-tikkipokka-exchange = The exchange
title-tikkipokka-order = Whose turn
title-tikkipokka-follow-suit = Follow suit
title-tikkipokka-must-beat = Duty to beat
title-tikkipokka-trick-winner = Winning a trick
title-tikkipokka-last-trick = The last trick
title-tikkipokka-deuce-finish = Winning with a two
title-tikkipokka-poker-hand = Best poker hand
title-tikkipokka-poker-points = Poker points
title-tikkipokka-wheel = The lowest straight
title-tikkipokka-poker-ties = Comparing close hands
title-tikkipokka-lead-rotation = The lead rotates
title-tikkipokka-match-end = Ending the match

title-chapter-setup = Before the first trick
title-chapter-tricks = Playing a trick
title-chapter-jokers = Jokers
title-chapter-flips = When trump flips
title-chapter-switch = The switch
title-chapter-score = Scoring
title-chapter-poker = Poker hands
title-chapter-match = The match

## House rules: the setting, then its two readings

title-option-promotion = A discard whose suit becomes trump
title-option-promotion-default = Becomes a trump
title-option-promotion-rival = Stays a discard
title-option-old_trumps = Earlier trumps after a flip
title-option-old_trumps-default = Read under the new trump
title-option-old_trumps-rival = Can never win
title-option-ties = Of identical cards
title-option-ties-default = The earlier wins
title-option-ties-rival = The later wins
title-option-switch = Leading the twin
title-option-switch-default = Must switch
title-option-switch-rival = May switch or flip
