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
