score-dealing-bids = Kortteja kullekin: { $cards }. Vähimmäislupaus: { $minimum }.
score-bids = Lupaus
score-tricks = Tikit
score-error-numbers-missing = Lupaus tai tikit puuttuvat: { $who }.
score-error-tricks-differ = Tikkejä on yhteensä { $taken }, mutta tässä jaossa niitä on { $size }. Laske ne uudelleen.
score-legend-flipswitch = Pisteiden ohessa: otetut tikit / lupaus.
