score-dealing-bids = Karata po igraču: { $cards }. Najmanja prognoza: { $minimum }.
score-bids = Prognoza
score-tricks = Štihovi
score-error-numbers-missing = Nedostaje prognoza ili broj štihova za: { $who }.
score-error-tricks-differ = Zbir štihova je { $taken }, a u ovom deljenju ih ima { $size }. Prebroj ih ponovo.
score-legend-flipswitch = Uz bodove: odneti štihovi / prognoza.
