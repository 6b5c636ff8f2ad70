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
rule-page-turn-ups =
    { $count ->
        [1] Okrenuta karta
       *[other] Okrenute karte, redom
    }
rule-page-trick = Štih, redom
rule-page-so-far = Do sada odigrano
rule-page-winner = Nosi štih
rule-page-hand = Ruka sledećeg igrača
rule-page-allowed = Sme da se odigra
rule-page-bid = Ruka za prognozu { $bid }
rule-page-scored = Prognoza { $bid }, odneto { $tricks }, bodovi { $points }
rule-page-dealt = Podeljeno
rule-page-kept = Zadržano
rule-page-exchanged = Posle zamene
rule-page-best = Najbolja ruka, bodovi: { $points }
rule-page-beaten = Bez bodova za ruku
rule-page-draws = { $name } vuče
rule-page-leads = { $name } polazi
