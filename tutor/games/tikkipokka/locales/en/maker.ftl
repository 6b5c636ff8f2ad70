maker-goal-keep = choose what to keep
maker-goal-best-hand = find the best poker hand
maker-detail-combination = Poker hand
maker-count-poker-points = poker points
