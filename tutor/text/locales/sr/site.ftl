site-download = Deo aplikacije nije preuzet u celosti. Proveri vezu; ako je ispravna, datoteke sajta treba ponovo postaviti.
site-old = Ovaj pregledač je previše star. Ažuriraj ga ili koristi drugi.
site-start = Aplikacija je stala. Zatvori druge kartice da oslobodiš memoriju. Tvoj napredak je sačuvan.
site-retry = Pokušaj ponovo
site-keeping = Još ne radi bez interneta…
site-kept = Radi i bez interneta.
site-not-kept = Nije sačuvano za rad bez interneta.
site-online-only = Na ovoj adresi ili u ovom pregledaču aplikacija radi samo uz internet.
