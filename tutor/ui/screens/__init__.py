"""One plain-Python controller for each thing a learner can have open."""
