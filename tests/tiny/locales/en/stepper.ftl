stepper-opening-wager = Wagers
