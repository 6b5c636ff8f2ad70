explore-poker = Poker comparer
explore-poker-about = Type two hands and see which card decides.
explore-first = First hand
explore-second = Second hand
explore-decides = Decides
explore-one-deck = One deck cannot deal both hands: each has { $cards }.
