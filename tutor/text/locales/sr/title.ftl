title-chapter-setup = Pre prvog štiha
title-chapter-tricks = Kako se igra štih
title-chapter-jokers = Džokeri
title-chapter-score = Bodovanje
title-chapter-match = Partija
