word-game-tiny = Tiny Tricks
