site-download = Deo aplikacije nije preuzet. Proveri vezu sa internetom.
site-old = Ovaj pregledač je previše star. Ažuriraj ga ili koristi drugi.
site-start = Aplikacija je stala. Zatvori druge kartice da oslobodiš memoriju. Tvoj napredak je sačuvan.
site-retry = Pokušaj ponovo
