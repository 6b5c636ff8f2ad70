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
