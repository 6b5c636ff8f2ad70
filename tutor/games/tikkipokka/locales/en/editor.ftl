editor-last-trick = Who gets the last trick?
editor-last-trick-about = Tikkipokka, with three cards left each. Which should Vera lead?
editor-opening-tikkipokka = Exchange
editor-ask-exchange = { $name }: mark the cards to keep
editor-write-unseen-tikkipokka = The exchange is left out: each hand is the one held after it.
