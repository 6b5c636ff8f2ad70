## The deal and the exchange

tikkipokka-dealt =
    { $you ->
        [yes] Svaki igrač ima pet karata, a aduta nema. Zamenu počinješ ti, a zatim i polaziš.
       *[no] Svaki igrač ima pet karata, a aduta nema. Zamenu počinje { $name }, a zatim i polazi.
    }
tikkipokka-keeps-all =
    { $you ->
        [yes] Zadržavaš svih pet karata.
       *[no] { $name } zadržava svih pet karata.
    }
tikkipokka-exchanged =
    { $you ->
        [yes] Menjaš { $count } { $count ->
                [one] kartu
                [few] karte
               *[other] karata
            }.
       *[no] { $name } menja { $count } { $count ->
                [one] kartu
                [few] karte
               *[other] karata
            }.
    }
tikkipokka-drew =
    { $you ->
        [yes] Daješ { $discarded }, a dobijaš { $drawn }.
       *[no] { $name } daje { $discarded }, a dobija { $drawn }.
    }
tikkipokka-poker-hand = Poker ruka za ovo deljenje: { $combination }.
tikkipokka-wheel = U nizu A-2-3-4-5 kec je najslabiji, pa je to najmanja kenta.

## A card is played

tikkipokka-leads =
    { $you ->
        [yes] Polaziš kartom { $card }.
       *[no] { $name } polazi kartom { $card }.
    }
tikkipokka-beats =
    { $you ->
        [yes] Igraš { $card }, kartu jaču od { $best }.
       *[no] { $name } igra { $card }, kartu jaču od { $best }.
    }
tikkipokka-follows =
    { $you ->
        [yes] Ne možeš da nadjačaš { $best }, pa odgovaraš na boju kartom { $card }.
       *[no] { $name } ne može da nadjača { $best }, pa odgovara na boju kartom { $card }.
    }
tikkipokka-discards =
    { $you ->
        [yes] Nemaš { $suit }, pa odbacuješ { $card }.
       *[no] { $name } nema { $suit }, pa odbacuje { $card }.
    }
tikkipokka-must-beat = Ko ima jaču kartu, mora da je odigra, pa slabija od { $best } nije dolazila u obzir.
tikkipokka-choice =
    { $count ->
        [1] Nijedna druga karta nije bila dozvoljena.
       *[other] Dozvoljene karte su bile { $cards }.
    }

## Who takes the trick

tikkipokka-won =
    { $you ->
        [yes] Nosiš štih: { $card } je najjača karta tražene boje.
       *[no] { $name } nosi štih: { $card } je najjača karta tražene boje.
    }
tikkipokka-won-tikki =
    { $you ->
        [yes] Nosiš poslednji štih kartom { $card }, a s njim i tikki: { $points } boda.
       *[no] { $name } nosi poslednji štih kartom { $card }, a s njim i tikki: { $points } boda.
    }
tikkipokka-won-deuce =
    { $you ->
        [yes] Nosiš poslednji štih kartom { $card }. Osvojen dvojkom, tikki vredi ukupno { $points } boda.
       *[no] { $name } nosi poslednji štih kartom { $card }. Osvojen dvojkom, tikki vredi ukupno { $points } boda.
    }
tikkipokka-losing-twos =
    { $count ->
        [1] { $cards } ne donosi ništa: dvojka vredi samo kad nosi štih.
       *[other] { $cards } ne donose ništa: dvojka vredi samo kad nosi štih.
    }

## Poker hands

tikkipokka-no-combination = Niko nema ni par, a visoka karta ne donosi bodove.
tikkipokka-best-hand =
    { $you ->
        [yes] Imaš najbolju poker ruku i dobijaš { $points } { $points ->
                [one] bod
                [few] boda
               *[other] bodova
            }: { $combination }, { $cards }.
       *[no] { $name } ima najbolju poker ruku i dobija { $points } { $points ->
                [one] bod
                [few] boda
               *[other] bodova
            }: { $combination }, { $cards }.
    }
tikkipokka-best-hands =
    { $points ->
        [one] Najbolje poker ruke su potpuno jednake ({ $combination }), a znak ne odlučuje. Po { $points } bod za svakoga: { $names }.
        [few] Najbolje poker ruke su potpuno jednake ({ $combination }), a znak ne odlučuje. Po { $points } boda za svakoga: { $names }.
       *[other] Najbolje poker ruke su potpuno jednake ({ $combination }), a znak ne odlučuje. Po { $points } bodova za svakoga: { $names }.
    }
tikkipokka-runner-up =
    { $you ->
        [yes] Tvoja ruka ({ $combination }, { $cards }) ne donosi ništa.
       *[no] Ruka koju drži { $name } ({ $combination }, { $cards }) ne donosi ništa.
    }
tikkipokka-rank-decides = Odlučuje jača karta: { $high } je iznad { $low }.
tikkipokka-kicker-decides = Kombinacije su jednake, pa odlučuje kiker: { $high } je iznad { $low }.
tikkipokka-compare-unlike =
    { $winner ->
        [first] Pobeđuje prva ruka: { $high } vredi više nego { $low }.
       *[second] Pobeđuje druga ruka: { $high } vredi više nego { $low }.
    }
tikkipokka-compare-like =
    { $winner ->
        [first] Pobeđuje prva ruka, iako je vrsta kombinacije ista: { $combination }.
       *[second] Pobeđuje druga ruka, iako je vrsta kombinacije ista: { $combination }.
    }
tikkipokka-compare-equal = Ruke su potpuno jednake ({ $combination }): svi rangovi su isti, a znak ne odlučuje.
tikkipokka-compare-no-points = Ipak, visoka karta ne donosi bodove.
