title-chapter-setup = Ennen ensimmäistä aloitusta
title-chapter-tricks = Korttien pelaaminen
title-chapter-jokers = Jokerit
title-chapter-score = Pisteenlasku
title-chapter-match = Koko peli
