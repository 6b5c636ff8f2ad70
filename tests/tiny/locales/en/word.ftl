word-game-tiny = Tiny Tricks
word-wager = a wager of { $tricks }
