## Cards

word-suit =
    { $suit ->
        [S] pik
        [H] herc
        [D] karo
        [C] tref
       *[none] bez aduta
    }
word-rank =
    { $rank ->
        [2] dvojka
        [3] trojka
        [4] četvorka
        [5] petica
        [6] šestica
        [7] sedmica
        [8] osmica
        [9] devetka
        [10] desetka
        [11] žandar
        [12] dama
        [13] kralj
       *[14] kec
    }
word-card-name = { $rank } { $suit }

## Moves


## Games and poker hands

## Seats. In every topic, $you is "yes" when the seat is the reader's.

word-you = Ti
word-player = Igrač { $number }
word-owned =
    { $you ->
        [yes] tvoja karta { $card }
       *[no] { $card } ({ $name })
    }

## Lists

word-and = { $first } i { $last }
word-or = { $first } ili { $last }

## Citing rules

word-rule-written = { $rule } (pisano)
word-rule-ruling = { $rule } (naše tumačenje)
word-rules =
    { $count ->
        [1] Pravilo: { $rules }.
       *[other] Pravila: { $rules }.
    }
word-ruled = Naše tumačenje: { $rules }.
