## The deal and the exchange

tikkipokka-dealt =
    { $you ->
        [yes] Each player has five cards, and there is no trump. You exchange first and then lead.
       *[no] Each player has five cards, and there is no trump. { $name } exchanges first and then leads.
    }
tikkipokka-keeps-all =
    { $you ->
        [yes] You keep all five cards.
       *[no] { $name } keeps all five cards.
    }
tikkipokka-exchanged =
    { $you ->
        [yes] You exchange { $count } { $count ->
                [one] card
               *[other] cards
            }.
       *[no] { $name } exchanges { $count } { $count ->
                [one] card
               *[other] cards
            }.
    }
tikkipokka-drew =
    { $you ->
        [yes] You give up { $discarded } and draw { $drawn }.
       *[no] { $name } gives up { $discarded } and draws { $drawn }.
    }
tikkipokka-poker-hand = The poker hand for this deal: { $combination }.
tikkipokka-wheel = In A-2-3-4-5 the ace is low, so it is the lowest straight.

## A card is played

tikkipokka-leads =
    { $you ->
        [yes] You lead { $card }.
       *[no] { $name } leads { $card }.
    }
tikkipokka-beats =
    { $you ->
        [yes] You beat { $best } with { $card }.
       *[no] { $name } beats { $best } with { $card }.
    }
tikkipokka-follows =
    { $you ->
        [yes] You cannot beat { $best } and follow suit with { $card }.
       *[no] { $name } cannot beat { $best } and follows suit with { $card }.
    }
tikkipokka-discards =
    { $you ->
        [yes] You have no { $suit } and discard { $card }.
       *[no] { $name } has no { $suit } and discards { $card }.
    }
tikkipokka-must-beat = Whoever can beat the best card must, so playing under { $best } was not allowed.
tikkipokka-choice =
    { $count ->
        [1] No other card was legal.
       *[other] The legal cards were { $cards }.
    }

## Who takes the trick

tikkipokka-won =
    { $you ->
        [yes] You take the trick with { $card }, the highest of the led suit.
       *[no] { $name } takes the trick with { $card }, the highest of the led suit.
    }
tikkipokka-won-tikki =
    { $you ->
        [yes] You take the last trick with { $card }, and with it the tikki: { $points } points.
       *[no] { $name } takes the last trick with { $card }, and with it the tikki: { $points } points.
    }
tikkipokka-won-deuce =
    { $you ->
        [yes] You take the last trick with { $card }. Won with a two, the tikki is worth { $points } points in all.
       *[no] { $name } takes the last trick with { $card }. Won with a two, the tikki is worth { $points } points in all.
    }
tikkipokka-losing-twos =
    { $count ->
        [1] { $cards } scores nothing: a two counts only when it wins.
       *[other] { $cards } score nothing: a two counts only when it wins.
    }

## Poker hands

tikkipokka-no-combination = Nobody holds even a pair, and high card scores nothing.
tikkipokka-best-hand =
    { $you ->
        [yes] You have the best poker hand and score { $points } { $points ->
                [one] point
               *[other] points
            }: { $combination }, { $cards }.
       *[no] { $name } has the best poker hand and scores { $points } { $points ->
                [one] point
               *[other] points
            }: { $combination }, { $cards }.
    }
tikkipokka-best-hands =
    { $points ->
        [one] The best poker hands are exactly equal ({ $combination }), and suits never decide. So { $names } each score { $points } point.
       *[other] The best poker hands are exactly equal ({ $combination }), and suits never decide. So { $names } each score { $points } points.
    }
tikkipokka-runner-up =
    { $you ->
        [yes] Your hand ({ $combination }, { $cards }) scores nothing.
       *[no] { $name }’s hand ({ $combination }, { $cards }) scores nothing.
    }
tikkipokka-rank-decides = The higher card decides: { $high } beats { $low }.
tikkipokka-kicker-decides = The combinations are level, so the kicker decides: { $high } beats { $low }.
tikkipokka-compare-unlike =
    { $winner ->
        [first] The first hand wins: { $high } beats { $low }.
       *[second] The second hand wins: { $high } beats { $low }.
    }
tikkipokka-compare-like =
    { $winner ->
        [first] The first hand wins, with the same kind of hand as the other: { $combination }.
       *[second] The second hand wins, with the same kind of hand as the other: { $combination }.
    }
tikkipokka-compare-equal = The hands are exactly equal ({ $combination }): every rank is the same, and suits never decide.
tikkipokka-compare-no-points = High card scores nothing, though.
