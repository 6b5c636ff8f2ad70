# What the server shows before the app is there.

busy-title = All tables are busy
busy-text = Keep this page open. It will seat you as soon as someone leaves, and your progress is safe.
busy-loading = Shuffling the cards…
busy-no-script = Turn on JavaScript in your browser to play.
