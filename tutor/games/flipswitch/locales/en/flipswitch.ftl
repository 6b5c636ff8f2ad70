## The deal and the bids

flipswitch-dealt =
    { $count ->
        [one] Each player has { $count } card.
       *[other] Each player has { $count } cards.
    }
flipswitch-turn-up = The turn-up is { $card }, so { $trump } are trump.
flipswitch-turn-up-joker = The turn-up is a joker, { $card }, so there is no trump.
flipswitch-first =
    { $you ->
        [yes] You go first.
       *[no] { $name } goes first.
    }
flipswitch-bid =
    { $you ->
        [yes] You bid { $tricks } { $tricks ->
                [one] trick
               *[other] tricks
            }.
       *[no] { $name } bids { $tricks } { $tricks ->
                [one] trick
               *[other] tricks
            }.
    }
flipswitch-bid-minimum =
    { $you ->
        [yes] You bid { $tricks } { $tricks ->
                [one] trick
               *[other] tricks
            }, the least allowed.
       *[no] { $name } bids { $tricks } { $tricks ->
                [one] trick
               *[other] tricks
            }, the least allowed.
    }
flipswitch-bids-over =
    { $tricks ->
        [one] The bids add up to { $total } with only { $tricks } trick to take, so somebody will fall short.
       *[other] The bids add up to { $total } with only { $tricks } tricks to take, so somebody will fall short.
    }
flipswitch-bids-level = The bids add up to { $total }, just the number of tricks, so everyone can be right.
flipswitch-bids-under =
    { $tricks ->
        [one] The bids add up to { $total } with { $tricks } trick to take, so somebody will go over.
       *[other] The bids add up to { $total } with { $tricks } tricks to take, so somebody will go over.
    }

## A card is played

flipswitch-leads =
    { $you ->
        [yes] You lead { $card }.
       *[no] { $name } leads { $card }.
    }
flipswitch-leads-trump =
    { $you ->
        [yes] You lead { $card }, a trump.
       *[no] { $name } leads { $card }, a trump.
    }
flipswitch-leads-benny =
    { $you ->
        [yes] You lead Benny, who outranks every trump and leaves no suit to follow.
       *[no] { $name } leads Benny, who outranks every trump and leaves no suit to follow.
    }
flipswitch-leads-clown =
    { $you ->
        [yes] You lead the Clown, the lowest card, who sets no suit.
       *[no] { $name } leads the Clown, the lowest card, who sets no suit.
    }
flipswitch-sets =
    { $you ->
        [yes] You play { $card }, the first card with a suit, so { $counts_as } are to be followed.
       *[no] { $name } plays { $card }, the first card with a suit, so { $counts_as } are to be followed.
    }
flipswitch-follows =
    { $you ->
        [yes] You follow suit with { $card }.
       *[no] { $name } follows suit with { $card }.
    }
flipswitch-follows-after-flip =
    { $you ->
        [yes] You follow { $suit } with { $card }.
       *[no] { $name } follows { $suit } with { $card }.
    }
flipswitch-trumps =
    { $you ->
        [yes] You have no { $suit } and trump with { $card }.
       *[no] { $name } has no { $suit } and trumps with { $card }.
    }
flipswitch-discards =
    { $you ->
        [yes] You have no { $suit } and discard { $card }.
       *[no] { $name } has no { $suit } and discards { $card }.
    }
flipswitch-free =
    { $you ->
        [yes] After Benny there is no suit to follow: you play { $card }.
       *[no] After Benny there is no suit to follow: { $name } plays { $card }.
    }
flipswitch-joker-benny =
    { $you ->
        [yes] You play Benny, who outranks every trump.
       *[no] { $name } plays Benny, who outranks every trump.
    }
flipswitch-joker-clown =
    { $you ->
        [yes] You play the Clown, the lowest card.
       *[no] { $name } plays the Clown, the lowest card.
    }
flipswitch-no-suit = No card with a suit came before, so this trick has no suit to follow.
flipswitch-is-right-bower = It is the Right Bower, the highest trump.
flipswitch-is-left-bower = It is the Left Bower, so it counts as { $trump }: the second-highest trump.
flipswitch-choice =
    { $count ->
        [1] No other card was legal.
       *[other] The legal cards were { $cards }.
    }

## Switches and flips

flipswitch-switch-due =
    { $you ->
        [yes] It is the twin of the turn-up, so you must switch: take the turn-up and place another card there.
       *[no] It is the twin of the turn-up, so { $name } must switch: take the turn-up and place another card there.
    }
flipswitch-switch-offered =
    { $you ->
        [yes] It is the twin of the turn-up, so you may take the turn-up and place another card there, or else flip.
       *[no] It is the twin of the turn-up, so { $name } may take the turn-up and place another card there, or else flip.
    }
flipswitch-switched =
    { $you ->
        [yes] You take the turn-up, { $taken }, and place { $placed } there.
       *[no] { $name } takes the turn-up, { $taken }, and places { $placed } there.
    }
flipswitch-flip-twin =
    { $turned ->
        [yes] { $card } is the twin of the turn-up, so the next card flips: { $new }.
       *[no] { $card } is the twin of the turn-up, but the stock is empty: the turn-up stays.
    }
flipswitch-flip-joker =
    { $turned ->
        [yes] A joker flips the next card: { $new }.
       *[no] A joker flips the next card, but the stock is empty: the turn-up stays.
    }
flipswitch-flip-declined =
    { $you ->
        [yes] You make no switch, { $turned ->
                [yes] so the next card flips: { $new }
               *[no] and the stock is empty: the turn-up stays
            }.
       *[no] { $name } makes no switch, { $turned ->
                [yes] so the next card flips: { $new }
               *[no] and the stock is empty: the turn-up stays
            }.
    }
flipswitch-flip-last-card =
    { $turned ->
        [yes] { $card } is the twin of the turn-up, but no card is left in the hand to switch with, so the next card flips: { $new }.
       *[no] { $card } is the twin of the turn-up, but no card is left in the hand to switch with, and the stock is empty: the turn-up stays.
    }
flipswitch-one-flip-turned = A card that turns up causes no flip of its own.
flipswitch-one-flip-played = The joker was also the twin, but only one card flips.
flipswitch-trump-new = { $trump } are trump now.
flipswitch-trump-same = { $trump } stay trump.
flipswitch-trump-none = With a joker up there is no trump, and no Bowers.

## What the new trump does to the trick

flipswitch-demoted =
    { $count ->
        [1] { $cards } is a discard now, and cannot win as trump stands.
       *[other] { $cards } are discards now, and cannot win as trump stands.
    }
flipswitch-plain =
    { $count ->
        [1] { $cards } is no longer a trump, but is of the led suit, { $suit }.
       *[other] { $cards } are no longer trumps, but are of the led suit, { $suit }.
    }
flipswitch-promoted =
    { $count ->
        [1] { $cards } becomes a trump.
       *[other] { $cards } become trumps.
    }
flipswitch-revived =
    { $count ->
        [1] { $cards } is a trump again.
       *[other] { $cards } are trumps again.
    }
flipswitch-kept =
    { $count ->
        [1] { $cards } is still a trump.
       *[other] { $cards } are still trumps.
    }
flipswitch-killed =
    { $count ->
        [1] By a house rule a flip puts earlier trumps out: { $cards } cannot win.
       *[other] By a house rule a flip puts earlier trumps out: { $cards } cannot win.
    }
flipswitch-held-back =
    { $count ->
        [1] By a house rule { $cards } still cannot win.
       *[other] By a house rule { $cards } still cannot win.
    }
flipswitch-now-bower =
    { $bower ->
        [right] { $card } is the Right Bower now.
        [left] { $card } is the Left Bower now.
       *[none] { $card } is an ordinary jack now.
    }
flipswitch-suit-moved = The jack that set the suit has changed suit, so the led suit is { $suit } now, not { $old }.
flipswitch-winning =
    { $still ->
        [yes] { $owned } is still winning.
       *[no] { $owned } is winning now.
    }

## Who takes the trick

flipswitch-won-benny =
    { $you ->
        [yes] You take the trick with Benny.
       *[no] { $name } takes the trick with Benny.
    }
flipswitch-won-clowns =
    { $you ->
        [yes] The trick is nothing but Clowns, so one has to win: you take it.
       *[no] The trick is nothing but Clowns, so one has to win: { $name } takes it.
    }
flipswitch-won-stranded =
    { $you ->
        [yes] A house rule leaves no card able to win, so the first that is not a Clown does: you take the trick with { $card }.
       *[no] A house rule leaves no card able to win, so the first that is not a Clown does: { $name } takes the trick with { $card }.
    }
flipswitch-won-trump =
    { $you ->
        [yes] You take the trick with { $card }, { $bower ->
                [right] the Right Bower
                [left] the Left Bower and the best trump played
               *[none] the best trump played
            }.
       *[no] { $name } takes the trick with { $card }, { $bower ->
                [right] the Right Bower
                [left] the Left Bower and the best trump played
               *[none] the best trump played
            }.
    }
flipswitch-won-suit =
    { $you ->
        [yes] You take the trick with { $card }, the highest of the { $suit }.
       *[no] { $name } takes the trick with { $card }, the highest of the { $suit }.
    }
flipswitch-won-no-trump = There is no trump to beat it.
flipswitch-won-promoted = What counts is the trump at the end of the trick: { $trump }.
flipswitch-won-old-trumps =
    { $count ->
        [1] The old trump { $cards } is a discard, and cannot win.
       *[other] The old trumps { $cards } are discards, and cannot win.
    }
flipswitch-won-barred =
    { $count ->
        [1] By a house rule { $cards } cannot win.
       *[other] By a house rule { $cards } cannot win.
    }
flipswitch-won-tied =
    { $ties ->
        [first] { $owned } is identical, but came later.
       *[last] { $owned } is identical, but by a house rule the later wins.
    }

## The score

flipswitch-result =
    { $you ->
        [yes] You bid { $bid } and took { $tricks }.
       *[no] { $name } bid { $bid } and took { $tricks }.
    }
flipswitch-score-exact = Exactly the bid: { $points }.
flipswitch-score-under =
    { $count ->
        [one] That is { $count } trick short: { $points }.
       *[other] That is { $count } short, at { $penalty } each: { $points }.
    }
flipswitch-score-over =
    { $count ->
        [one] That is { $count } trick over: { $sum } = { $points }.
       *[other] That is { $count } tricks over: { $sum } = { $points }.
    }

## The ranking

flipswitch-ranking = With { $trump } as trump, { $right } is the Right Bower and { $left } the Left Bower, which counts as { $trump } and not as { $printed }. Trumps rank { $cards }.
flipswitch-ranking-no-trump = With a joker turned up there is no trump, and no Bowers. Every suit ranks A K Q J 10 9.
flipswitch-joker-allowed = A joker is always allowed.
flipswitch-flip-unswitched =
    { $turned ->
        [yes] It is the twin of the turn-up, so a switch was compulsory unless it was the leader’s last card. Instead the next card flips: { $new }.
       *[no] It is the twin of the turn-up, so a switch was compulsory unless it was the leader’s last card. The stock is empty: the turn-up stays.
    }
