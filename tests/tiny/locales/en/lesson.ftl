lesson-goal-legal-wager = Make a wager.
