## Flip-svič juker

## Druga tumačenja

## Natpisi u primerima

rule-label-then = Šta sledi
rule-label-goes-on = Igrač { $number } polazi u novom deljenju
rule-label-wins =
    { $count ->
        [1] Pobeđuje igrač { $first }
       *[other] Pobeđuju igrači { $first } i { $last }
    }

## Stranice u docs/rules

rule-page-written = Pisano pravilo
rule-page-ruling = Naše tumačenje
rule-page-intro = Pisano pravilo potiče iz izvornog teksta igre. Tumačenje je naša odluka o pitanju koje taj tekst ostavlja otvorenim.
rule-page-rival = Drugo tumačenje
rule-page-summary = Na jednoj strani
rule-page-glossary = Rečnik
rule-page-meaning = Značenje
