bot-error-not-a-view = A seat’s view is needed here, not { $typed }. Pass deal.view(deal.turn).
bot-error-deal-over = The deal is over, so there is no move to choose.
bot-error-not-to-move = This is the view of seat { $own }, but seat { $turn } is to move. Pass deal.view(deal.turn).
bot-error-not-a-bot = { $typed } is not a player. Pass “beginner”, “club”, “expert” or an object with a choose(view) method.
bot-error-not-an-event = { $typed } is not something to search for. Pass a function that takes a deal, or one of: { $choices }.
bot-error-no-decision = Move { $typed } of this deal was not a choice, so there is nothing to review.
bot-error-not-batched = simulate cannot play as “{ $typed }”. Pass bot="club", or bot=None for random play. duel and find_deals take any player.
bot-error-no-event = “{ $typed }” does not happen in this deal.
bot-error-too-large = This position is too large to solve: { $limit } positions were not enough. Play a few more moves first, or deal fewer cards. With { $cards } cards or fewer in all the hands there is always an answer.
