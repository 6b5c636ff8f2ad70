editor-opening-tiny = Wagers
editor-ask-wager = { $name }: wager
editor-write-wager = { $name }: what was the wager?
