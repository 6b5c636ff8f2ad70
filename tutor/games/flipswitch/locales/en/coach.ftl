coach-move-bid = a bid of { $tricks }
coach-move-switch = placing { $cards }
coach-move-flip = declining the switch
coach-bid-strong = Your best hope of tricks: { $cards }.
coach-bid-weak = You hold no Benny, Bower or ace.
coach-bid-trumps =
    With { $suit } as trump you have { $count ->
        [0] no trumps
        [one] one trump
       *[other] { $count } trumps
    }.
coach-bid = You reach it about { $made }% of the time, and hit it exactly { $exact }% of the time.
coach-bid-zero = You cannot fall short, and you avoid every trick about { $exact }% of the time.
coach-bid-higher = Even playing for { $bid }, you would reach it about { $made }% of the time, and falling short loses the whole 30.
coach-bid-lower = Even playing for { $bid }, you would go over about { $over }% of the time, at −5 a trick.
coach-no-bids = Without bids, every trick counts.
coach-bid-made = Your bid is made: more tricks cost 5 each.
coach-bid-short =
    You need { $count ->
        [one] one more trick
       *[other] { $count } more tricks
    }.
coach-bid-lost = Your bid is lost, but each trick saves 5.
coach-decline = You keep your hand as it is, without the other { $card }.
coach-switch = That makes { $suit } trump, and you hold { $cards }.
coach-switch-sheds = That takes { $card } out of your hand.
coach-switch-bare = That makes { $suit } trump, and you hold none.
coach-switch-joker = With a joker turned up there is no trump.
coach-lead-benny = Benny is the highest card in the game.
coach-clown = The Clown is the lowest card in the game.
coach-lead-top =
    Nobody else can hold a higher { $trump ->
        [yes] trump
       *[no] card of its suit
    }.
coach-lead-saving = That keeps { $kept } for later.
coach-lead-under = Still out and higher than { $card } in its suit: { $higher }.
coach-lead-strongest = You have nothing stronger to lead.
coach-lead-to-lose = { $card } will probably lose this trick.
coach-lead-shed = { $card } will probably take this trick, but shedding it now costs no more than keeping it.
coach-win-only = As trump stands, { $card } is the only card you may play that beats { $ahead }.
coach-win-cheaply = { $card } is the cheapest card that beats { $ahead }, and it keeps { $kept } for later.
coach-win-high = { $card } beats { $ahead }, and keeps { $cheapest }, which would also do for now.
coach-win-forced = As trump stands, every card you may play beats { $ahead }, so get rid of { $card }.
coach-win-anyway = { $card } beats { $ahead }, but playing it now leaves you a safer hand than losing this trick.
coach-hold-back = As trump stands { $kept } would beat { $ahead }, but it is worth more later.
coach-cannot-win = As trump stands, nothing you may play beats { $ahead }, so give up { $card }.
coach-flip-to-win = { $card } does not beat { $ahead } now, but it flips the next card, and may win under the new trump.
coach-twin-under = As trump stands { $card } stays under { $ahead }. It is the twin of the turn-up, so its own flip may change trump.
coach-twin-beats = As trump stands { $card } beats { $ahead }. It is the twin of the turn-up, though, and its own flip may lose the trick.
coach-duck-high = { $card } is the strongest card you can lose under { $ahead }: shed it before it wins a trick.
coach-duck = { $card } stays under { $ahead }.
coach-leads-twin = It is the twin of the turn-up, so leading it lets you switch and choose trump.
coach-flips = It flips the next card, so trump may change.
coach-last-of-suit = It also leaves you with no { $suit } to follow with.
coach-takes = { $card } takes this trick about { $chance }% of the time.
coach-makes-bid = You then make your bid about { $chance }% of the time, against { $other }% after { $rival }.
coach-exact-bid = You then end exactly on your bid about { $chance }% of the time, against { $other }% after { $rival }.
coach-do-bid = { $least ->
    [yes] Bid { $tricks }, the minimum.
   *[no] Bid { $tricks }.
}
coach-do-switch = Place { $cards }.
coach-do-flip = Flip instead of switching.
