# The rulebook's text. Keep each message on one line.

## Labels of the examples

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
