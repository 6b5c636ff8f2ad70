table-ask-wager = What is a trick worth to you?
