title-chapter-setup = Pre prvog štiha
title-chapter-tricks = Kako se igra štih
title-chapter-jokers = Džokeri
title-chapter-flips = Kad se adut menja
title-chapter-switch = Zamena adutske karte
title-chapter-score = Bodovanje
title-chapter-poker = Poker ruke
title-chapter-match = Partija
