play-aim-tiny = Every trick scores a point. A match ends at 5.
