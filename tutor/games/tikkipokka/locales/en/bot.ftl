bot-error-too-many-exchanges = This position is too large to solve: { $limit } positions were not enough. Play a few more moves first. Once everybody has exchanged there is always an answer.
