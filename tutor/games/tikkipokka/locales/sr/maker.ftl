maker-goal-keep = izabere šta da zadrži
maker-goal-best-hand = nađe najbolju poker ruku
maker-detail-combination = Poker ruka
maker-count-poker-points = poker bodovi
