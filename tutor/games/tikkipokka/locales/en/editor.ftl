editor-last-trick = Who gets the last trick?
editor-last-trick-about = Tikkipokka, with three cards left each. Which should Vera lead?
editor-opening-tikkipokka = Exchange
