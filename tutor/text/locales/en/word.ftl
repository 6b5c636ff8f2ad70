## Cards

word-suit =
    { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
        [C] clubs
       *[none] no trump
    }
word-rank =
    { $rank ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
        [13] king
       *[14] ace
    }
word-card-name = { $rank } of { $suit }

## Moves


## Games and poker hands

## Seats. In every topic, $you is "yes" when the seat is the reader's.

word-you = You
word-player = Player { $number }
word-owned =
    { $you ->
        [yes] your { $card }
       *[no] { $name }’s { $card }
    }

## Lists

word-and = { $first } and { $last }
word-or = { $first } or { $last }

## Citing rules

word-rule-written = { $rule } (written)
word-rule-ruling = { $rule } (our ruling)
word-rules =
    { $count ->
        [1] Rule: { $rules }.
       *[other] Rules: { $rules }.
    }
word-ruled = Our ruling: { $rules }.
