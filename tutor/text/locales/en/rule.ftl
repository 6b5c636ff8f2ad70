# The rulebook's text. Keep each message on one line.

## Flip-Switch Euchre

rule-flipswitch-deck = Take the nines, tens, jacks, queens, kings and aces from two packs, so that every card has a double. Add two black jokers, called Benny, and two red ones, called the Clown. That makes 52 cards.
rule-flipswitch-deal = Two to seven can play, with no partners. The more players there are, the fewer cards each one gets. Whatever is not dealt lies face down as the stock.
rule-flipswitch-turn-up = Before anyone bids, turn the stock’s top card face up. This is the turn-up, and its suit is trump: the suit that beats the other three. Keep an eye on it, because a new turn-up can arrive at any moment.
rule-flipswitch-ranking = In a suit that is not trump the ace is best, followed by king, queen, jack, ten and nine.
rule-flipswitch-bowers = Two jacks stand above the ace of trumps. Best is the trump suit’s own jack, the Right Bower. Next is the jack of the other suit of the same colour, the Left Bower. With hearts as trump the order is J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥. A new trump brings new Bowers at once, even in the middle of a trick.
rule-flipswitch-left-bower-suit = Treat the Left Bower as a member of the trump suit in every way. While hearts are trump, J♦ is a heart: it follows a heart lead, it does not follow a diamond lead, and leading it asks for hearts.
rule-flipswitch-bid = Look at your hand and say how many tricks you expect to take. Nobody has to outbid anybody. You must bid at least 6 with twelve cards, 3 with ten, 2 with eight or seven, and 1 with five. With three or more players those minimums exceed the tricks there are, so someone always falls short.
rule-flipswitch-order = Start at the dealer’s left and go clockwise. Each player bids once, aloud, and for no more tricks than they have cards. Whoever takes a trick starts the next one, and after each deal the player on the dealer’s left becomes dealer. Everyone may see the bids, the played cards, the turn-ups and the two cards of a switch.
rule-flipswitch-follow-suit = The player on the dealer’s left starts the first trick with any card. If you hold that card’s suit, you have to play it, unless you play a joker. If you hold none, every card is allowed: you may trump, but need not.
rule-flipswitch-trick-winner = When everyone has played, look for trumps: the best one wins. If there is none, the best card of the led suit wins. A card of any other suit is a discard and cannot win, not even an ace.
rule-flipswitch-identical-cards = When the best card of a trick is there twice, the one played first wins. So the first Benny beats the second, and if a trick holds only Clowns, the first Clown takes it.
rule-flipswitch-joker-any-time = You can play Benny or the Clown on any turn, even while you hold the led suit. Jokers belong to no suit, so no lead can pull one out of your hand.
rule-flipswitch-benny = Benny, the black joker, beats everything, including the Right Bower. The only thing he can lose to is the other Benny.
rule-flipswitch-clown = The Clown, the red joker, loses to everything, which makes it the safe card when you want no more tricks. It wins only in a trick where every card is a Clown.
rule-flipswitch-joker-lead = A joker has no suit for the others to follow. If the Clown is led, the first suited card after it decides the suit. If Benny appears before any suited card, everyone may play what they like.
rule-flipswitch-twin-flip = The twin is the turn-up’s double: same rank, same suit. If you play it to a trick that someone else led, the next stock card is turned straight away and its suit is the new trump. This is a flip, and one trick can hold several.
rule-flipswitch-joker-flip = Every joker that is played causes a flip too, whether it is led or played later. The one exception is a leader who chooses a joker switch instead.
rule-flipswitch-old-trumps = When the twin flips trump to another suit, cards that had trumped this trick lose their power. They are now ordinary discards, so a card that they had beaten may be winning again.
rule-flipswitch-old-trumps-details = Trumps fall in the same way when a joker causes the flip. They fall only if trump really changes: when the same suit turns up again, they are still trumps. And if trumps were led, their suit remains the led suit, so they can still win as plain cards.
rule-flipswitch-promotion = Judge a trick only when its last card is down and any flip is done, using the trump of that moment for every card. An early discard can thus end up as the winning trump, and an old trump recovers if its suit returns. The twin that caused a flip gets no special treatment.
rule-flipswitch-led-suit-after-flip = Follow the suit that the led card has right now. If hearts were led as trump and trump moves on, you still follow hearts, and a heart can still win. Only a jack can change suit: a led J♦ asks for hearts while it is the Left Bower, and for diamonds when it is not. A card that was legal when you played it stays legal.
rule-flipswitch-one-flip = A played card turns one stock card at most, even a joker that is also the twin. Flips never chain: a card that arrives as the turn-up, by a flip or a switch, sets off nothing. The turn-up it covers is gone for the rest of the deal.
rule-flipswitch-switch = If you lead the twin, nothing is flipped. Instead you must pick up the turn-up and lay one of your own cards in its place. That card’s suit is the new trump, so you get to choose it.
rule-flipswitch-joker-switch = If the turn-up is a joker and you lead the other joker of its colour, you are allowed to switch: pick up the joker and lay down a card of your own. Unlike the ordinary switch, this one is up to you.
rule-flipswitch-switch-details = The leader of any trick can switch, and does so before the next player’s card. You may lay down any card you already held, even a joker. If you turn down a joker switch, the stock flips as usual. If the twin you lead is your last card, you have nothing to lay down, so that is a flip too.
rule-flipswitch-no-trump = A joker as the turn-up means that no suit is trump, and all four jacks are plain jacks. This goes on until another joker appears. We take that to mean that one is played, and its flip brings a new turn-up.
rule-flipswitch-empty-stock = Once the stock has run out, twins and jokers have nothing to turn, and the turn-up stays as it is. A leader can still switch, since that needs no stock card.
rule-flipswitch-score-exact = Take exactly as many tricks as you bid and you score 30, whether the bid was large or small.
rule-flipswitch-score-under = Fall short and you miss the 30 altogether, and lose 5 for every trick you lack. Bidding 3 and taking 1 scores −10.
rule-flipswitch-score-over = Take too many and each extra trick costs 5 of your 30. Bidding 3 and taking 5 scores 20. Seven or more extra tricks take you below zero.
rule-flipswitch-match-end = Keep dealing until some total has reached 100, or sunk to −100. Whichever happens, the player with the most points wins.
rule-flipswitch-match-tie = Always finish the deal and add everyone’s score before checking whether the match is over. If several players have the top total, they all win.

## The rival readings

rule-rival-promotion = A discard never recovers. Check after every card, once its flip or switch is done: any suited card that is then neither a trump nor of the led suit is out of this trick for good.
rule-rival-old_trumps = Each card turned from the stock knocks out all the trumps played earlier in the trick, even led ones, and even if the same suit comes up. You follow suit as usual. If no card is left that can win, the trick goes to the first card other than a Clown.
rule-rival-ties = When the best card is there twice, the one played last wins.
rule-rival-switch = Every switch is optional. A leader who does not want it flips the next stock card instead.

## Tikkipokka

rule-tikkipokka-deck = Use one ordinary pack of 52 without its jokers, and shuffle all of it before each deal.
rule-tikkipokka-deal = Two to four play, with no partners, and everyone gets five cards. No suit is ever trump.
rule-tikkipokka-exchange = Before the tricks you get one chance to improve your hand. Mark the cards you want to keep, from none to all five. The rest are swapped for new ones.
rule-tikkipokka-order = Everything moves clockwise. The player who will lead is first to exchange, and new cards come off the top of the stock. The others see how many cards you swap, but not which. Cards you give up stay out of the deal.
rule-tikkipokka-follow-suit = If you hold the suit of the trick’s first card, you have to play that suit. If you hold none, any card is allowed.
rule-tikkipokka-must-beat = You cannot duck. If you hold a card of the led suit that is higher than the best one in the trick so far, you have to play such a card. With several, you choose which.
rule-tikkipokka-trick-winner = Only cards of the led suit can win, and the highest does: the ace is best and the two worst. The winner starts the next trick.
rule-tikkipokka-last-trick = Only the fifth trick pays. It is called the tikki and is worth 2 points. The first four decide just who leads, and which cards are left for the end.
rule-tikkipokka-deuce-finish = Take the fifth trick with a two and you get 3 points instead of 2. That takes leading it when nobody else has its suit. A two that loses the trick earns nothing.
rule-tikkipokka-poker-hand = Your five cards after the exchange are also your poker hand, and playing them out does not break it up. At the end the hands are compared and only the best one scores. This prize is separate from the last trick.
rule-tikkipokka-poker-points = Each step up the poker ladder is worth one more point: 1 for a pair, 2 for two pair, 3 for three of a kind, 4 for a straight, 5 for a flush, 6 for a full house, 7 for four of a kind and 8 for a straight flush. If the best hand is only a high card, nobody scores.
rule-tikkipokka-wheel = The ace may count as one, to make the straight A 2 3 4 5. Every other straight beats it. An ace cannot sit in the middle, so Q K A 2 3 is no straight.
rule-tikkipokka-poker-ties = Between two hands of the same kind, compare the ranks that make the combination, then the remaining cards from the highest down. Suits never matter. If the best hands match all the way, each of them scores in full.
rule-tikkipokka-lead-rotation = Against the computer, you lead in the first deal. In each new deal the lead moves on to the next player, no matter who won.
rule-tikkipokka-match-end = Add the points for the last trick and the poker hand together, after the final card. Once any total is 15 or more, the match is over and the most points win. Players level at the top all win.

## Labels of the examples

rule-label-spades = Two of each spade
rule-label-hearts = Two of each heart
rule-label-clubs = Two of each club
rule-label-diamonds = Two of each diamond
rule-label-jokers = Two of each joker
rule-label-high = From the ace
rule-label-low = Down to the two
rule-label-suits = In four suits
rule-label-high-card = High card: { $points }
rule-label-pair = Pair: { $points }
rule-label-two-pair = Two pair: { $points }
rule-label-three-of-a-kind = Three of a kind: { $points }
rule-label-straight = Straight: { $points }
rule-label-flush = Flush: { $points }
rule-label-full-house = Full house: { $points }
rule-label-four-of-a-kind = Four of a kind: { $points }
rule-label-straight-flush = Straight flush: { $points }
rule-label-players = Players
rule-label-cards-each = Cards each
rule-label-stock = Stock
rule-label-lowest-bid = Lowest bid
rule-label-then = What happens
rule-label-goes-on = Player { $number } leads a new deal
rule-label-wins =
    { $count ->
        [1] Player { $first } wins
       *[other] Players { $first } and { $last } both win
    }

## The pages under docs/rules

rule-page-written = Written rule
rule-page-ruling = Our ruling
rule-page-intro = A written rule comes from the game’s source text. A ruling is our decision on a point that the text leaves open.
rule-page-rival = Another reading
rule-page-summary = On one page
rule-page-glossary = Glossary
rule-page-meaning = Meaning
rule-page-turn-ups =
    { $count ->
        [1] Turn-up
       *[other] Turn-ups, in order
    }
rule-page-trick = The trick, in order
rule-page-so-far = Played so far
rule-page-winner = Takes the trick
rule-page-hand = Next player’s hand
rule-page-allowed = May be played
rule-page-bid = A hand that bids { $bid }
rule-page-scored = Bid { $bid }, took { $tricks }, scores { $points }
rule-page-dealt = Dealt
rule-page-kept = Kept
rule-page-exchanged = After the exchange
rule-page-best = Best hand, points: { $points }
rule-page-beaten = No poker points
rule-page-draws = { $name } draws
rule-page-leads = { $name } leads
