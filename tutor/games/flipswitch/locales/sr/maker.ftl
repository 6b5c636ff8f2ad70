maker-goal-bid = izabere sigurnu prognozu
maker-goal-switch = izabere najbolju zamenu adutske karte
maker-count-minimum-bid = najmanja prognoza
maker-error-bid-needs-shown = Okretanje bi moglo da otkrije neviđenu kartu, pa se prognoza ne može oceniti. Otkrij više karata talona ili izvadi iz ruku džokere i bliznakinje.
maker-error-no-score = Za ovaj cilj su potrebni bodovi. Uključi „Prognoze i bodovi“ u koraku „Složi“.
