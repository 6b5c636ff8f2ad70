play-aim-tikkipokka = The last trick and the best poker hand score. A match ends at 15.
play-all-keeps = Odds for all 32 choices
play-all-keeps-about = The percentages are exact: they count every possible draw. The expected points are an estimate, and include the last trick.
play-keep-nothing = nothing
