## Moves that the rules forbid

error-bid-too-low =
    { $hand_size ->
        [one] Kad svako ima { $hand_size } kartu, najmanja prognoza je { $minimum }. Prognoziraj { $minimum } ili više.
        [few] Kad svako ima { $hand_size } karte, najmanja prognoza je { $minimum }. Prognoziraj { $minimum } ili više.
       *[other] Kad svako ima { $hand_size } karata, najmanja prognoza je { $minimum }. Prognoziraj { $minimum } ili više.
    }
error-bid-too-high =
    { $hand_size ->
        [one] Ovo deljenje ima samo { $hand_size } štih. Prognoziraj { $hand_size } ili manje.
        [few] Ovo deljenje ima samo { $hand_size } štiha. Prognoziraj { $hand_size } ili manje.
       *[other] Ovo deljenje ima samo { $hand_size } štihova. Prognoziraj { $hand_size } ili manje.
    }
error-must-switch =
    { $you ->
        [yes] Ko pođe kartom { $card }, bliznakinjom okrenute karte, menja okrenutu kartu i ne okreće novu. Moraš da uzmeš okrenutu i na njeno mesto staviš kartu iz ruke.
       *[no] Ko pođe kartom { $card }, bliznakinjom okrenute karte, menja okrenutu kartu i ne okreće novu. { $name } mora da uzme okrenutu i na njeno mesto stavi kartu iz ruke.
    }
error-must-follow =
    { $you ->
        [yes] Moraš da odigraš { $jokers ->
                [yes] { $allowed } ili džokera
               *[no] { $allowed }
            }, a ne { $card }.
       *[no] { $name } mora da odigra { $jokers ->
                [yes] { $allowed } ili džokera
               *[no] { $allowed }
            }, a ne { $card }.
    }

## Why a suit is to be followed in Flip-Switch

error-suit-led = Traži se { $suit }.
error-suit-after-clown = Posle Klovna boju određuje { $setting }: traži se { $suit }.
error-suit-left-bower = Boju određuje { $setting }, a to je levi bauer, pa se traži { $suit }.
error-suit-changed = Boju određuje { $setting }, a ta karta se od promene aduta računa kao { $suit }.
error-suit-untrumped = I dalje se traži { $suit }, iako više nije adut.
error-left-bower-follows = Adut je { $trump }, pa je { $owned } levi bauer i računa se kao { $trump }.
error-left-bower-leaves = { $owned } je levi bauer, pa se računa kao { $trump }, a ne kao { $suit }.
error-wrong-phase-bid =
    { $you ->
        [yes] Potez „{ $move }“ sada nije moguć: treba da prognoziraš, na primer „bid 3“.
       *[no] Potez „{ $move }“ sada nije moguć: { $name } treba da prognozira, na primer „bid 3“.
    }
error-wrong-phase-switch =
    { $you ->
        [yes] Potez „{ $move }“ sada nije moguć: treba da izabereš kartu koja ide na mesto okrenute, na primer „switch QC“.
       *[no] Potez „{ $move }“ sada nije moguć: { $name } treba da izabere kartu koja ide na mesto okrenute, na primer „switch QC“.
    }
error-card-joker = „{ $typed }“ može biti bilo koji džoker. Napiši BENI za crnog ili KLOVN za crvenog.
