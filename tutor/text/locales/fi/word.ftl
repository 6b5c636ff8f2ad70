## Cards

word-suit =
    { $suit ->
        [S] pata
        [H] hertta
        [D] ruutu
        [C] risti
       *[none] ei valttia
    }
word-rank =
    { $rank ->
        [2] kakkonen
        [3] kolmonen
        [4] nelonen
        [5] viitonen
        [6] kuutonen
        [7] seiska
        [8] kahdeksikko
        [9] yhdeksikkö
        [10] kymppi
        [11] sotilas
        [12] kuningatar
        [13] kuningas
       *[14] ässä
    }
word-card-name = { $suit }{ $rank }

## Moves


## Games and poker hands

## Seats. In every topic, $you is "yes" when the seat is the reader's.

word-you = Sinä
word-player = Pelaaja { $number }
word-owned =
    { $you ->
        [yes] { $card }-korttisi
       *[no] { $card } ({ $name })
    }

## Lists

word-and = { $first } ja { $last }
word-or = { $first } tai { $last }

## Citing rules

word-rule-written = { $rule } (kirjoitettu)
word-rule-ruling = { $rule } (oma tulkintamme)
word-rules =
    { $count ->
        [1] Sääntö: { $rules }.
       *[other] Säännöt: { $rules }.
    }
word-ruled = Tulkintamme: { $rules }.
