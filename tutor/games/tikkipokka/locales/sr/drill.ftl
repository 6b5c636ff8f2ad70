drill-keep-title = Šta ostaje?
drill-keep-prompt = Ovog puta misli samo na poker ruku, ne na tikki.
drill-best-hand-title = Karte na sto
drill-best-hand-prompt = Niko nije menjao karte. Pogledaj svaku ruku pre nego što izabereš.
drill-poker-points-title = Koliko vredi?
drill-poker-points-prompt = Zamena je gotova i ovih pet karata je tvoje.
