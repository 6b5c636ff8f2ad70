## Both games. $move, $better and $rival are cards, or one of the coach-move phrases.

coach-move-bid = a bid of { $tricks }
coach-move-switch = switching in { $cards }
coach-move-flip = declining the switch
coach-move-keep = keeping { $cards }
coach-move-keep-none = exchanging all five
coach-twin = the other { $card }
coach-amount-points = { NUMBER($value, minimumFractionDigits: 1) } points
coach-amount-small-points = { NUMBER($value, minimumFractionDigits: 2) } points
coach-amount-tricks = { NUMBER($value, minimumFractionDigits: 2) } tricks
coach-only-move = Your only legal move is { $move }.
coach-as-good = { $rival } instead would be about as good.
coach-next-best = The next best, { $rival }, averages { $gap } less.
coach-review-best = { $move } is the coach’s choice too.
coach-review-sound = { $move } is sound: from what you could see, nothing is clearly better.
coach-review-mistake = { $move } costs about { $cost } on average; { $better } is better.

## Flip-Switch: the bid

coach-bid-strong = Your best hope of tricks: { $cards }.
coach-bid-weak = You hold no Benny, Bower or ace.
coach-bid-trumps =
    With { $suit } as trump you have { $count ->
        [0] no trumps
        [one] one trump
       *[other] { $count } trumps
    }.
coach-bid =
    { $least ->
        [yes] Bid the minimum, { $bid }
       *[no] Bid { $bid }
    }: you reach it about { $made }% of the time, and hit it exactly { $exact }% of the time.
coach-bid-zero = Bid 0: you cannot fall short, and you avoid every trick about { $exact }% of the time.
coach-bid-higher = Even playing for { $bid }, you would reach it about { $made }% of the time, and falling short loses the whole 30.
coach-bid-lower = Even playing for { $bid }, you would go over about { $over }% of the time, at −5 a trick.

## Flip-Switch: the play. $ahead is the card now winning the trick.

coach-no-bids = There are no bids, so take every trick you can.
coach-bid-made = You have made your bid, and each further trick costs 5.
coach-bid-short =
    You need { $count ->
        [one] one more trick
       *[other] { $count } more tricks
    }.
coach-bid-lost = Your bid is out of reach, but each trick still saves 5.
coach-decline = Decline the switch: you keep your hand as it is, without the other { $card }.
coach-switch = Place { $card }. That makes { $suit } trump, and you hold { $cards }.
coach-switch-bare = Place { $card }. That makes { $suit } trump, and you hold none.
coach-switch-joker = Place { $card }: with a joker turned up there is no trump.
coach-lead-benny = Play Benny, the highest card in the game.
coach-clown = Play the Clown, which loses to every other card.
coach-lead-top =
    Play { $card }: nobody else can hold a higher { $trump ->
        [yes] trump
       *[no] card of its suit
    }.
coach-lead-saving = Play { $card } and keep { $kept } for later. Still out and higher in its suit: { $higher }.
coach-lead-under = Play { $card }. Still out and higher in its suit: { $higher }.
coach-win-only = { $card } is the only card you may play that beats { $ahead }.
coach-win-cheaply = { $card } is the cheapest card that beats { $ahead }, and it keeps { $kept } for later.
coach-win-high = Beat { $ahead } with { $card }, and keep { $cheapest }, which would also do for now.
coach-win-forced = Every card you may play beats { $ahead }, so get rid of { $card }.
coach-win-anyway = { $card } beats { $ahead }, but playing it now leaves you a safer hand than ducking.
coach-hold-back = { $kept } would beat { $ahead }, but it is worth more later: play { $card }.
coach-cannot-win = As trump stands, nothing you may play beats { $ahead }, so give up { $card }.
coach-flip-to-win = { $card } does not beat { $ahead } now, but it flips the turn-up, and the new trump gives it this trick about { $chance }% of the time.
coach-duck-high = { $card } is the strongest card you can lose under { $ahead }: shed it before it wins a trick.
coach-duck = { $card } stays under { $ahead }.
coach-leads-twin = It is the twin of the turn-up, so leading it lets you switch and choose trump.
coach-flips = It flips the turn-up, so trump may change.
coach-last-of-suit = It also leaves you with no { $suit } to follow with.
coach-takes = { $card } takes this trick about { $chance }% of the time.
coach-makes-bid = You then make your bid about { $chance }% of the time, against { $other }% after { $rival }.
coach-exact-bid = You then end exactly on your bid about { $chance }% of the time, against { $other }% after { $rival }.

## Tikkipokka: the exchange

coach-stand = Keep all five: { $cards } already makes a scoring hand ({ $combination }).
coach-stand-for-trick = Keep all five: { $cards } scores nothing as poker, so you play for the last trick.
coach-keep-none = Nothing in { $cards } is worth as much as five fresh cards.
coach-keep-matched = Keep { $cards }: matching ranks already make a scoring hand.
coach-keep-also = Keep { $cards } too, as high cards help to win the last trick.
coach-keep-draw =
    Keep { $cards } and draw to a { $flush ->
        [yes] flush
       *[no] straight
    }: { $outs } of the 47 unseen cards give you a straight or better.
coach-keep-suit = Keep { $cards }: a long suit helps you hold the lead to the last trick.
coach-keep-high = Keep { $cards }: high cards win the last trick, and make the best pairs.
coach-keep = Keep { $cards } and exchange the rest.
coach-improves = { $chance }% of the draws give you a higher combination than you hold now.
coach-poker-alone =
    For the poker hand alone you would keep { $none ->
        [yes] nothing
       *[no] { $cards }
    }, but only the best hand scores, and the last trick counts too.

## Tikkipokka: the play

coach-only-last = Only the fifth trick scores.
coach-open-top = Lead { $card }: nobody can beat it, so you keep the lead.
coach-open = Lead { $card }.
coach-beat = You must beat { $ahead }: do it with { $card }.
coach-under = You cannot beat { $ahead }, so follow with { $card }.
coach-discard = You cannot follow { $ahead }, so discard { $card }.
coach-save-last = That leaves { $card } for the last trick.
coach-save-deuce = That leaves { $card } for the last trick, where a winning two scores 3.
coach-save-best = That saves { $card }, your highest card.
coach-save-rest = That leaves you { $cards }.
coach-last-trick = You then take the last trick about { $chance }% of the time.
coach-last-trick-against = You then take the last trick about { $chance }% of the time, against { $other }% after { $rival }.
