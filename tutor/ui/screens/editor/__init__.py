"""The deal editor and the lesson maker. `state`, `document` and the drafts hold the work; the rest draw."""
