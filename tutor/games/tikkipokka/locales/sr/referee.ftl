referee-who-won-tikkipokka = Ko nosi ovaj štih?
referee-next-tikkipokka = Sledeći štih
referee-typed-tikkipokka = Jedna ili više, redom: 9C QC 4H
