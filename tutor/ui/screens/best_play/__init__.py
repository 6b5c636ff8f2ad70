"""“Best play”: what each move is sure of, as the editor, the stepper and the review show it."""
