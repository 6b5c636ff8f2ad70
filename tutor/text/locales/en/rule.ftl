# The rulebook's text. Keep each message on one line.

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
