maker-goal-bid = choose a sure bid
maker-goal-switch = choose the best switch
maker-count-minimum-bid = the minimum bid
maker-error-bid-needs-shown = A flip could turn an unseen card, so no bid can be judged. Turn more stock cards face up, or take the jokers and twins out of the hands.
maker-error-no-score = This goal needs a score. Turn on “Bids and score” under Build.
