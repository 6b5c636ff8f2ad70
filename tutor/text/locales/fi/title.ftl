title-chapter-setup = Ennen ensimmäistä aloitusta
title-chapter-tricks = Korttien pelaaminen
title-chapter-jokers = Jokerit
title-chapter-flips = Kun valtti vaihtuu
title-chapter-switch = Käännetyn kortin vaihto
title-chapter-score = Pisteenlasku
title-chapter-poker = Pokerikädet
title-chapter-match = Koko peli
