lesson-goal-trump =
    { $which ->
        [this] End this trick with { $suit } as trump.
       *[later] End trick { $number } with { $suit } as trump.
    }
lesson-goal-no-trump =
    { $which ->
        [this] End this trick with no trump.
       *[later] End trick { $number } with no trump.
    }
lesson-goal-trump-now = What is trump now?
lesson-goal-predict-trump = What is trump after that?
lesson-goal-practice = Practice deal: no minimum bid.
lesson-goal-bid = Make a bid that you can meet exactly, whatever the others play.
lesson-goal-switch = Place the card that leaves you the most trumps.
lesson-goal-count-minimum-bid = With { $players } players, what is the minimum bid?
lesson-option-no-suit = no suit
lesson-result-trump-met = The turn-up is { $card }, so { $suit } are trump.
lesson-result-trump-none = The turn-up is a joker ({ $card }), so there is no trump.
lesson-result-trump-missed = You wanted { $wanted }.
lesson-result-trump-unwanted = You wanted a joker there, for no trump.
lesson-result-bid-met = No play by the others can keep you from exactly { $count }.
lesson-result-bid-over = A bid of { $count } is not safe: the others can force more tricks on you, as they did here.
lesson-result-bid-short = A bid of { $count } is not safe: the others can hold you short, as they did here.
lesson-result-switch-met =
    With { $card } placed you hold { $count ->
        [one] { $count } trump
       *[other] { $count } trumps
    }, and no card gives you more.
lesson-result-switch-missed =
    With { $card } placed ({ $suit }) you hold { $count ->
        [one] { $count } trump
       *[other] { $count } trumps
    }. Another card leaves you { $best }.
lesson-result-switch-flip = A flip leaves trump to the stock. Place a card, and you choose it.
lesson-result-no-stock = The stock is empty, so nothing can flip, but a switch needs no stock.
lesson-result-trump-stays = { $card } flips nothing, so the turn-up is still { $old }.
lesson-allowed-joker = { $card } is a joker, and a joker may always be played.
lesson-allowed-free = After the jokers there is no suit to follow, so { $card } is allowed.
lesson-allowed-bower = { $card } is the Left Bower, so it belongs to { $suit }.
lesson-allowed-void-bower = { $bower } is the Left Bower, a trump. So you have no { $suit }, and any card is allowed, { $card } too.
lesson-above-benny = { $high } goes above { $low }: Benny beats every other card.
lesson-above-clown = { $high } goes above the Clown, which loses to every other card.
lesson-above-right = { $high } goes above { $low }: the jack of trumps is the Right Bower, the highest trump.
lesson-above-left = { $high } goes above { $low }: it is the Left Bower, the second-highest trump.
lesson-above-trump = { $high } goes above { $low }: any trump beats any card of another suit.
lesson-above-trumps = { $high } goes above { $low }: below the Bowers, trumps run A K Q 10 9.
lesson-above-plain = { $high } goes above { $low }: this suit runs A K Q J 10 9.
lesson-loses-clown = The Clown is the lowest card.
lesson-loses-benny = { $card } cannot beat Benny.
lesson-loses-house = Under this table’s house rule, { $card } cannot win this trick.
lesson-loses-identical =
    The trick has { $card } twice, and the { $ties ->
        [last] later
       *[first] earlier
    } one wins.
lesson-loses-old-trump = { $card } was a trump only until the turn-up changed.
lesson-loses-trumped = { $card } follows suit, but { $best } is a trump.
lesson-loses-left-bower = { $card } is the Left Bower, but { $best } is the Right Bower, which ranks higher.
lesson-loses-bower = { $card } is a trump, but { $best } is a Bower and ranks higher.
lesson-loses-no-trump-off-suit = { $card } neither follows suit nor is a trump, so it cannot win.
lesson-loses-promoted = { $card } follows suit, but { $best } became a trump when the turn-up changed.
lesson-trump-gone = That held only while { $old } was turned up, and { $new } took its place.
lesson-trump-never = Only the turn-up sets trump. See which card is turned up last.
lesson-suit-bower = { $card } sets the suit to follow, and as the Left Bower it is a trump: { $suit }.
lesson-suit-none = The trick opens with jokers and no suit is set, so any card may be played.
lesson-suit-was = { $card } counted as that suit only until trump changed.
lesson-suit-printed = That suit is printed on { $card }, but the Left Bower leaves its printed suit.
lesson-suit-some = { $card } belongs to a suit, so there is one to follow.
lesson-suit-trump = That suit is trump, but the lead decides what must be followed.
lesson-score-other =
    On a bid of { $count }, { $answer } is the score for { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }.
lesson-score-never = On a bid of { $count }, no number of tricks in this deal scores { $answer }.
lesson-match-not-over-flipswitch = Nobody has reached 100 or −100 yet.
lesson-fact-minimum-bid = With { $players } players each holds { $size } cards, and the hand’s size sets the minimum bid.
lesson-fact-deck-flipswitch = The deck has two of each card from 9 to ace in four suits, two Bennys and two Clowns.
lesson-error-bid-needs-shown = A flip could bring an unseen card, so no bid can be judged. Raise shown, or take the jokers and twins out of the hands.
lesson-error-end-after-switch = The moves stop before the leader’s switch. Add the switch or the flip.
lesson-error-wrong-phase-bid = This goal must start where a bid is due. Ask at another move.
lesson-error-wrong-phase-switch = This goal must start where a switch is due. Ask at another move.
lesson-goal-legal-bid = Make a bid that the rules allow.
lesson-deed-bid = you bid { $what }
lesson-deed-switch = you placed { $what }
lesson-deed-flip = you declined the switch
lesson-error-no-score = This goal needs a score. Remove bidding = false.
