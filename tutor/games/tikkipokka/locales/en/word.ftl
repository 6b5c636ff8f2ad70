word-game-tikkipokka = Tikkipokka
word-combination =
    { $name ->
        [pair] pair
        [two-pair] two pair
        [three-of-a-kind] three of a kind
        [straight] straight
        [flush] flush
        [full-house] full house
        [four-of-a-kind] four of a kind
        [straight-flush] straight flush
       *[high-card] high card
    }
word-keep = keep { $cards }
word-keep-none = keep nothing
