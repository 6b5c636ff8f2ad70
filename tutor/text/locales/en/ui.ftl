ui-brand = Trick Tutor
ui-language-name = English
ui-language = Language
ui-sections = Sections
ui-learn = Learn
ui-play = Play
ui-deals = Deals
ui-referee = Referee
ui-rules = Rules
ui-close = Close
ui-cancel = Cancel
ui-back = Back
ui-next = Next
ui-hint = Hint
ui-undo = Undo
ui-game = Game
ui-players = Players
ui-house-rules = House rules
ui-written = written rule
ui-ruling = our ruling
ui-rival = Another reading
ui-open-rulebook = See it in the rulebook
ui-open-editor = Open in the editor
ui-explanation = Explanation
ui-fault = Something went wrong in the tutor, so that step was not taken. Your game is kept.
ui-lost = The connection is lost. You will be back where you were as soon as the server answers.
ui-kernel-silent = The kernel does not answer. It may be busy; if it has stopped, run this cell again.
ui-no-storage = This browser does not let the tutor save. Everything works, but it is forgotten when you leave.
ui-error-no-page = There is no page called “{ $typed }”. Check that the whole link was copied.
ui-error-not-a-deal = “{ $typed }” is not a deal. Make one with tutor.new_deal or tutor.load.
ui-stars =
    { $count ->
        [one] { $count } star of 3
       *[other] { $count } stars of 3
    }
ui-decimal-sign = .
ui-error-not-kept = That was not saved, because it could not have been opened again. What was saved before is kept. { $cause }
ui-error-opponents-differ = The list has { $count }, but the number of other seats is { $seats }. Give one for each, or one bot for them all.
ui-error-bot-raised = The table has stopped: the bot in seat { $number }, { $bot }, raised an error. { $problem }
ui-error-bot-forbidden = The table has stopped: the bot in seat { $number }, { $bot }, answered with a forbidden move. { $cause }
ui-more = More
ui-error-not-in-hand = { $card } cannot be selected: the hand does not hold it, or not so often.
ui-selected = selected
ui-error-observer = The notebook’s own code raised an error. { $problem }
ui-error-match-given = A match has its own game, players, rules and seed. Leave “{ $key }” out.
