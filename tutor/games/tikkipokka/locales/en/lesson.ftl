lesson-goal-hands = The poker hands – { $hands }.
lesson-goal-tikki-only = Only the tikki is at stake.
lesson-goal-keep = Keep the cards with the best chance of this hand or a better one: { $combination }.
lesson-goal-best-hand = Who has the best poker hand?
lesson-goal-count-poker-points = How many points is your poker hand worth, if it is the best?
lesson-result-score-met = Together that makes { $points }.
lesson-result-score-missed = Your score is { $points } instead of { $count }.
lesson-result-keep-odds =
    { $kept ->
        [0] Keeping nothing
       *[other] Keeping { $cards }
    }, your chance ({ $combination } or better) is { $chance }.
lesson-result-keep-met = No other keep does better, whatever you happen to draw this time.
lesson-result-keep-made = You already hold what you need ({ $combination }), and this would break it up.
lesson-result-keep-missed = Another keep gives { $chance }.
lesson-allowed-beats = { $card } beats { $best }, and any higher card of the suit is allowed.
lesson-allowed-under = You cannot beat { $best }, so any card of that suit is allowed, { $card } too.
lesson-score-parts = You get { $tikki } for the last trick and { $poker } for your poker hand: { $total } in all.
lesson-score-prizes = { $tikki ->
        [0] The last trick is not yours.
        [3] You take the last trick with a two.
       *[other] You take the last trick.
    } { $poker ->
        [0] Your poker hand scores nothing.
       *[other] Your poker hand scores: see what it is worth.
    }
lesson-score-tikki = Your points for the last trick: { $tikki }.
lesson-match-not-over-tikkipokka = Nobody has reached 15 yet.
lesson-poker-equal = Another hand matches { $cards } rank for rank, and suits never break a tie.
lesson-poker-card = { $cards } has the same combination as the best hand ({ $combination }), but { $high } beats its { $low }.
lesson-poker-lower = { $cards }: { $combination }. Another hand ranks higher: { $best_combination }.
lesson-fact-poker-points = Your hand is { $cards }: { $combination }.
lesson-fact-deck-tikkipokka = The deck has one of each card from 2 to ace in four suits, and no jokers.
lesson-error-needs-closed = The odds count every other card as unseen. Remove open and shown.
lesson-error-wrong-phase-exchange = This goal must start where an exchange is due. Ask at another move.
lesson-goal-legal-exchange = Keep any cards you like.
lesson-deed-keep = you kept { $what }
lesson-deed-keep-none = you exchanged all five cards
lesson-hint-keep = Keep { $count } of your cards.
