referee-who-won-tikkipokka = Who won this trick?
referee-next-tikkipokka = Next trick
referee-typed-tikkipokka = One or several, in order: 9C QC 4H
