## Goals

lesson-goal-watch = Watch the play, a move at a time.
lesson-goal-coached = Play a whole deal with the coach.
lesson-goal-legal =
    { $phase ->
        [bid] Make a bid that the rules allow.
        [exchange] Keep any cards you like.
       *[play] Play a card that the rules allow.
    }
lesson-goal-win-this = Take this trick.
lesson-goal-win-last = Take the last trick.
lesson-goal-win-later = Take trick { $number }.
lesson-goal-lose-this = Do not take this trick.
lesson-goal-lose-last = Do not take the last trick.
lesson-goal-lose-later = Do not take trick { $number }.
lesson-bound =
    { $bound ->
        [at_least] at least
        [at_most] at most
       *[exactly] exactly
    }
lesson-goal-tricks =
    Take { lesson-bound } { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    } out of { $total }.
lesson-goal-tricks-all = Take every trick.
lesson-goal-tricks-none = Take no tricks at all.
lesson-goal-score =
    Score { lesson-bound } { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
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
lesson-goal-pick-legal = Pick every card that you may play.
lesson-goal-order = Put the cards in order, the strongest first.
lesson-goal-coming = Still to come – { $moves }.
lesson-goal-leader = First lead of this deal: { $name }.
lesson-goal-hands = The poker hands – { $hands }.
lesson-goal-tikki-only = Only the tikki is at stake.
lesson-goal-predict-winner = Who takes this trick?
lesson-goal-predict-trump = What is trump after that?
lesson-goal-predict-suit = Which suit must the next player follow?
lesson-goal-predict-score = How many points do you get for this deal?
lesson-goal-predict-match = Does the match go on after this deal? If not, who wins it?
lesson-goal-predict-leader = Who leads the next deal?
lesson-goal-bid = Make a bid that you can meet exactly, whatever the others play.
lesson-goal-switch = Place the card that leaves you the most trumps.
lesson-goal-keep = Keep the cards with the best chance of this hand or a better one: { $combination }.
lesson-goal-best-hand = Who has the best poker hand?
lesson-goal-count-deck = How many cards are in the deck?
lesson-goal-count-cards = How many of these are in the whole deck: { $cards }?
lesson-goal-count-hand = With { $players } players, how many cards does each get?
lesson-goal-count-stock = With { $players } players, how many cards are left after the hands are dealt?
lesson-goal-count-minimum-bid = With { $players } players, what is the lowest bid allowed?
lesson-goal-count-poker-points = How many points is your poker hand worth, if it is the best?

## Answers

lesson-option-goes-on = the match goes on
lesson-option-shared = a tie for first
lesson-option-no-suit = no suit
lesson-percent = { $whole }%
lesson-percent-part = { $whole }.{ $part }%

## Results

lesson-result-right = Right: { $answer }.
lesson-result-wrong = No, not “{ $answer }”.
lesson-result-wrong-seat = No, not { $name }.
lesson-result-wrong-you = No, not you.
lesson-result-more = More than { $answer }.
lesson-result-fewer = Fewer than { $answer }.
lesson-result-legal = That was within the rules.
lesson-result-win-met = That was trick { $number }, the one you needed.
lesson-result-win-missed = You needed that trick yourself.
lesson-result-lose-met = You stayed clear of that trick.
lesson-result-lose-missed = You took a trick that you did not want.
lesson-result-tricks-met =
    You took { $won ->
        [one] { $won } trick
       *[other] { $won } tricks
    }: goal reached.
lesson-result-tricks-over =
    That makes { $won ->
        [one] { $won } trick
       *[other] { $won } tricks
    } for you, and the goal allows { $count }.
lesson-result-tricks-short =
    You needed { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }, and cannot get past { $most } now.
lesson-result-score-met = Together that makes { $points }.
lesson-result-score-missed = Your score is { $points } instead of { $count }.
lesson-result-score-wanted = The goal was { lesson-bound } { $count }.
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
lesson-result-keep-odds =
    { $kept ->
        [0] Keeping nothing
       *[other] Keeping { $cards }
    }, your chance ({ $combination } or better) is { $chance }.
lesson-result-keep-met = No other keep does better, whatever you happen to draw this time.
lesson-result-keep-made = You already hold what you need ({ $combination }), and this would break it up.
lesson-result-keep-missed = Another keep gives { $chance }.
lesson-result-pick-met = Right. You may play: { $cards }.
lesson-result-pick-forbidden = Not allowed here: { $cards }.
lesson-result-order-met = Right, from the strongest down: { $cards }.
lesson-deed =
    { $kind ->
        [bid] you bid { $what }
        [switch] you placed { $what }
        [flip] you declined the switch
        [keep] you kept { $what }
        [keep-none] you exchanged all five cards
       *[play] you played { $what }
    }
lesson-lost-earlier = Your chance slipped away earlier, when { lesson-deed }.
lesson-taken-back = Your chance slipped away when { lesson-deed }, so that move is taken back.

## Why a card may be played

lesson-allowed-lead = You missed { $card }: the leader may play any card.
lesson-allowed-joker = You missed { $card }: a joker may always be played.
lesson-allowed-free = You missed { $card }: after the jokers there is no suit to follow.
lesson-allowed-bower = You missed { $card }: as the Left Bower it belongs to { $suit }.
lesson-allowed-follows = You missed { $card }: it follows suit ({ $suit }), high or low.
lesson-allowed-void = You missed { $card }: you have no { $suit }, so any card will do.
lesson-allowed-void-bower = You missed { $card }: { $bower } is the Left Bower and counts as a trump, so you have no { $suit } and any card will do.
lesson-allowed-beats = You missed { $card }: it beats { $best }, and any higher card of the suit will do.
lesson-allowed-under = You missed { $card }: you cannot beat { $best }, so any card of that suit will do.

## Why one card ranks above another

lesson-above-benny = { $high } goes above { $low }: Benny beats every other card.
lesson-above-clown = { $high } goes above the Clown, which loses to every other card.
lesson-above-right = { $high } goes above { $low }: the jack of trumps is the Right Bower, the highest trump.
lesson-above-left = { $high } goes above { $low }: it is the Left Bower, the second-highest trump.
lesson-above-trump = { $high } goes above { $low }: any trump beats any plain card.
lesson-above-trumps = { $high } goes above { $low }: below the Bowers, trumps run A K Q 10 9.
lesson-above-plain = { $high } goes above { $low }: this suit runs A K Q J 10 9.
lesson-above-ace-high = { $high } goes above { $low }: a suit runs A K Q J, then 10 down to 2.

## Why a card does not win

lesson-loses-clown = The Clown loses to any other card.
lesson-loses-benny = { $card } cannot beat Benny.
lesson-loses-house = Under this table’s house rule, { $card } dropped out of the running during the trick.
lesson-loses-identical = That { $card } has an identical rival, and their order decides.
lesson-loses-old-trump = { $card } was a trump only until the turn-up changed.
lesson-loses-off-suit = { $card } is only a discard here, however high it is.
lesson-loses-trumped = { $card } follows suit, but { $best } is a trump.
lesson-loses-bower = { $card } is a trump, but { $best } is a Bower and ranks higher.
lesson-loses-lower = { $card } ranks below { $best }.

## Trump and the suit to follow

lesson-trump-gone = That held only while { $old } was turned up, and { $new } took its place.
lesson-trump-never = Only the turn-up sets trump, and no turn-up here gave that.
lesson-suit-set = { $card } sets the suit to follow: { $suit }.
lesson-suit-bower = { $card } sets the suit to follow, and as the Left Bower it is a trump: { $suit }.
lesson-suit-none = The trick opens with jokers and no suit is set, so any card may be played.
lesson-suit-was = { $card } counted as that suit only until trump changed.
lesson-suit-printed = That suit is printed on { $card }, but the Left Bower leaves its printed suit.
lesson-suit-some = { $card } belongs to a suit, so there is one to follow.
lesson-suit-trump = That suit is trump, but the lead decides what must be followed.
lesson-suit-other = No card has made { $suit } the suit to follow.

## Scores, matches and counts

lesson-score-other =
    On a bid of { $count }, { $answer } is the score for { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }.
lesson-score-never = On a bid of { $count }, no number of tricks in this deal scores { $answer }.
lesson-score-parts = You get { $tikki } for the last trick and { $poker } for your poker hand: { $total } in all.
lesson-score-tikki = Your points for the last trick: { $tikki }.
lesson-match-totals = With this deal added – { $totals }.
lesson-match-not-over =
    Nobody has reached { $game ->
        [tikkipokka] 15
       *[flipswitch] 100 or −100
    } yet.
lesson-match-over = A total of { $total } ends the match.
lesson-match-alone = Only one player has the highest total, { $best }.
lesson-match-equal = Another player has { $best } too.
lesson-match-lower = That total is { $total }, and the highest is { $best }.
lesson-leader-same = Nobody leads two deals running: the lead moves one seat clockwise.
lesson-leader-winner = The last trick has no say in it: the lead moves one seat clockwise from this deal’s leader ({ $name }).
lesson-leader-other = The lead moves just one seat clockwise from this deal’s leader ({ $name }).
lesson-poker-equal = Another hand matches { $cards } rank for rank, and suits never break a tie.
lesson-poker-card = { $cards } has the same combination as the best hand ({ $combination }), but { $high } beats its { $low }.
lesson-poker-lower = { $cards }: { $combination }. Another hand ranks higher: { $best_combination }.
lesson-fact-deck =
    { $game ->
        [tikkipokka] The deck has one of each card from 2 to ace in four suits, and no jokers.
       *[flipswitch] The deck has two of each card from 9 to ace in four suits, two Bennys and two Clowns.
    }
lesson-fact-hand = With { $players } players, each gets { $size } cards.
lesson-fact-stock = The hands take { $players } × { $size } of the 52 cards.
lesson-fact-minimum-bid = With { $players } players each holds { $size } cards, and the hand’s size sets the lowest bid.
lesson-fact-poker-points = Your hand is { $cards }: { $combination }.

## Hints

lesson-hint-look = Read the goal again, and look at the cards on the table.
lesson-hint-either = Choose between these two: { $one } or { $other }.
lesson-hint-answer = The answer: { $answer }.
lesson-hint-count = You may play { $count } of your cards.
lesson-hint-keep = Keep { $count } of your cards.
lesson-hint-top = The strongest is { $card }.
lesson-hint-pick = Pick these: { $cards }.
lesson-hint-order = The order is { $cards }.

## tutor check

lesson-check-ok = ok      { $id } ({ $game }): { $rules }
lesson-check-failed = FAILED  { $id } ({ $game })
lesson-check-total = Levels that pass the check: { $passed } of { $total }.
lesson-error-unsolvable = No choice reaches the goal. Change the goal, the cards or the replies.
lesson-error-cannot-fail = Every choice passes, so there is nothing to learn. Give the learner a choice that is wrong or forbidden.
lesson-error-needs-unseen = The answer depends on a card that the learner cannot see. Set open = true, show stock cards with shown, or change the position.
lesson-error-hints-fail = Following the hints does not pass the level.
lesson-error-no-reason = The wrong answer { $answer } gets no reason.
lesson-error-rule-unused = The level never brings these rules into play: { $rules }. It does use: { $used }.
lesson-error-untranslated = A text is missing in: { $languages }.
lesson-error-too-large = The lesson is too large to prove: the search passed { $limit } positions. Start later, or use fewer cards or tricks.

## Mistakes in a lesson file

lesson-error-bad-id = “{ $typed }” cannot be an id. Use up to { $limit } letters a–z, digits and hyphens, as in my-first-lesson.
lesson-error-id-taken = Another lesson already has the id { $id }. Give this one its own.
lesson-error-unknown = There is no level with the id “{ $typed }”.
lesson-error-no-folder = This is not a folder that can be read. Check the path.
lesson-error-empty-folder = This folder has no lessons. A lesson is a file whose name ends in .toml.
lesson-error-more-files = { $first } These files have a mistake too: { $files }.
lesson-error-text-too-long = This text is over the limit of { $limit } characters. Shorten it.
lesson-error-one-amount = This goal needs one of exactly, at_least and at_most, and only one.
lesson-error-key-unused = This count does not use { $key }. Remove it.
lesson-error-other-game = “{ $goal }” belongs to the other game. Choose another goal.
lesson-error-no-seat = This deal’s seats run from 0 to { $most }.
lesson-error-totals = Give one total for each of the { $players } players.
lesson-error-match-over = With these totals the match would already be over. Give the totals from before this deal.
lesson-error-note-late = A note is tied to a move past the script’s last, number { $most }.
lesson-error-nothing-follows = This goal needs a scripted move after start. Lower start, or add moves.
lesson-error-whole-deal = A coached deal starts from the beginning, with its bids or exchange. Remove start and bidding.
lesson-error-not-your-turn = After move { $moves } it is not the learner’s turn. Change start or seat.
lesson-error-wrong-phase =
    This goal must start where { $phase ->
        [bid] a bid
        [switch] a switch
        [exchange] an exchange
       *[play] a card
    } is due. Change start.
lesson-error-no-such-trick = From this start, trick must be between { $least } and { $most }.
lesson-error-decided = The goal is out of reach before the learner moves. Change its number, or start earlier.
lesson-error-no-score = This goal needs a score. Remove bidding = false.
lesson-error-needs-open = This goal is judged on every hand. Set open = true.
lesson-error-needs-closed = The odds count every other card as unseen. Remove open and shown.
lesson-error-bid-needs-shown = A flip could turn an unseen card, so no bid can be judged. Raise shown, or take the jokers and twins out of the hands.
lesson-error-no-order = These cards have no single order. Give two or more, with at most one suit that is not trump.
lesson-error-end-with-trick = The moves must end with the last card of the trick in which the question is asked.
lesson-error-end-in-trick = The moves must stop inside a trick, with a player still to follow.
lesson-error-end-after-switch = The moves stop before the leader’s switch. Add the switch or the flip.
lesson-error-end-with-deal = This goal needs the moves to run to the end of the deal.
lesson-error-no-next-deal = The match ends with this deal, so nobody leads the next. Change totals.
lesson-error-not-an-answer = That is not one of the answers on offer.
