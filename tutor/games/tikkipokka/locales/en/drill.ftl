drill-keep-title = What stays?
drill-keep-prompt = Think only of the poker hand this time, not of the tikki.
drill-best-hand-title = Cards on the table
drill-best-hand-prompt = Nobody exchanged a card. Read every hand before you choose.
drill-poker-points-title = What is it worth?
drill-poker-points-prompt = The exchange is over, and these five cards are yours.
