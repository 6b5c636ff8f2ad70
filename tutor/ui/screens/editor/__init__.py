"""The deal editor and the lesson maker. `draft`, `plan`, `work` and `desk` hold the state; the rest draw."""
