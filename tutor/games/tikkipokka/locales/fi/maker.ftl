maker-goal-keep = valita pidettävät kortit
maker-goal-best-hand = löytää paras pokerikäsi
maker-detail-combination = Pokerikäsi
maker-count-poker-points = pokeripisteet
