## Flip-Switch-euchre

## Toiset tulkinnat

## Esimerkkien otsikot

rule-label-then = Mitä seuraa
rule-label-goes-on = Pelaaja { $number } aloittaa uuden jaon
rule-label-wins =
    { $count ->
        [1] Pelaaja { $first } voittaa
       *[other] Pelaajat { $first } ja { $last } voittavat
    }

## Sivut kansiossa docs/rules

rule-page-written = Kirjoitettu sääntö
rule-page-ruling = Oma tulkintamme
rule-page-intro = Kirjoitettu sääntö on peräisin pelin lähdetekstistä. Tulkinta on ratkaisumme asiaan, jonka teksti jättää auki.
rule-page-rival = Toinen tulkinta
rule-page-summary = Yhdellä sivulla
rule-page-glossary = Sanasto
rule-page-meaning = Merkitys
rule-page-turn-ups =
    { $count ->
        [1] Käännetty kortti
       *[other] Käännetyt kortit järjestyksessä
    }
rule-page-trick = Pelatut kortit järjestyksessä
rule-page-so-far = Pelattu tähän asti
rule-page-winner = Voittava kortti
rule-page-hand = Seuraavan pelaajan käsi
rule-page-allowed = Sallitut kortit
rule-page-bid = Käsi, jonka lupaus on { $bid }
rule-page-scored = Lupaus { $bid }, tikit { $tricks }, pisteet { $points }
rule-page-dealt = Jaetut kortit
rule-page-kept = Pidetyt kortit
rule-page-exchanged = Vaihdon jälkeen
rule-page-best = Paras käsi, pisteet: { $points }
rule-page-beaten = Ei pokeripisteitä
rule-page-draws = { $name } nostaa
rule-page-leads = { $name } aloittaa
