## Flip-svič juker

## Druga tumačenja

## Natpisi u primerima

rule-label-spades = Svaki pik dvaput
rule-label-hearts = Svaki herc dvaput
rule-label-clubs = Svaki tref dvaput
rule-label-diamonds = Svaki karo dvaput
rule-label-jokers = Svaki džoker dvaput
rule-label-high = Od keca
rule-label-low = Do dvojke
rule-label-suits = U četiri boje
rule-label-high-card = Visoka karta: { $points }
rule-label-pair = Par: { $points }
rule-label-two-pair = Dva para: { $points }
rule-label-three-of-a-kind = Triling: { $points }
rule-label-straight = Kenta: { $points }
rule-label-flush = Boja: { $points }
rule-label-full-house = Ful: { $points }
rule-label-four-of-a-kind = Poker: { $points }
rule-label-straight-flush = Kenta u boji: { $points }
rule-label-players = Igrača
rule-label-cards-each = Karata po igraču
rule-label-stock = Talon
rule-label-lowest-bid = Najmanja prognoza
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
