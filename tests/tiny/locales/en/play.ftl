play-aim-tiny = Every trick scores your wager. A match ends at 5.
