# What the server shows before the app is there.

busy-title = Svi stolovi su zauzeti
busy-text = Ostavi ovu stranicu otvorenu. Dobićeš mesto čim neko ode, a tvoj napredak je sačuvan.
busy-loading = Mešamo karte…
busy-no-script = Za igru uključi JavaScript u pregledaču.
