# Short names: a rule's title fits a chip, in two to four words.

title-chapter-setup = Before the first trick
title-chapter-tricks = Playing a trick
title-chapter-jokers = Jokers
title-chapter-score = Scoring
title-chapter-match = The match

