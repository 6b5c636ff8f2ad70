"""One learner's go at one lesson."""
