## The deal and the exchange

tikkipokka-dealt =
    { $you ->
        [yes] Jokaisella on viisi korttia, eikä valttia ole. Vaihdat ensimmäisenä ja aloitat ensimmäisen korttikierroksen.
       *[no] Jokaisella on viisi korttia, eikä valttia ole. { $name } vaihtaa ensimmäisenä ja aloittaa ensimmäisen korttikierroksen.
    }
tikkipokka-keeps-all =
    { $you ->
        [yes] Pidät kaikki viisi korttia.
       *[no] { $name } pitää kaikki viisi korttia.
    }
tikkipokka-exchanged =
    { $you ->
        [yes] Vaihdat { $count } { $count ->
                [one] kortin
               *[other] korttia
            }.
       *[no] { $name } vaihtaa { $count } { $count ->
                [one] kortin
               *[other] korttia
            }.
    }
tikkipokka-drew =
    { $you ->
        [yes] Panet pois { $discarded } ja saat tilalle { $drawn }.
       *[no] { $name } panee pois { $discarded } ja saa tilalle { $drawn }.
    }
tikkipokka-poker-hand = Tämän jaon pokerikäsi: { $combination }.
tikkipokka-wheel = Suorassa A-2-3-4-5 ässä on pienin kortti, joten se on pienin suora.

## A card is played

tikkipokka-leads =
    { $you ->
        [yes] Aloitat kortilla { $card }.
       *[no] { $name } aloittaa kortilla { $card }.
    }
tikkipokka-beats =
    { $you ->
        [yes] Ylität kortin { $best } kortilla { $card }.
       *[no] { $name } ylittää kortin { $best } kortilla { $card }.
    }
tikkipokka-follows =
    { $you ->
        [yes] Et voi ylittää korttia { $best }, joten tunnustat maata kortilla { $card }.
       *[no] { $name } ei voi ylittää korttia { $best }, joten hän tunnustaa maata kortilla { $card }.
    }
tikkipokka-discards =
    { $you ->
        [yes] Et voi tunnustaa maata ({ $suit }), joten sakkaat kortin { $card }.
       *[no] { $name } ei voi tunnustaa maata ({ $suit }), joten hän sakkaa kortin { $card }.
    }
tikkipokka-must-beat = Ylimenopakon vuoksi korttia { $best } pienempää ei saanut pelata.
tikkipokka-choice =
    { $count ->
        [1] Mikään muu kortti ei ollut sallittu.
       *[other] Sallitut kortit olivat { $cards }.
    }

## Who takes the trick

tikkipokka-won =
    { $you ->
        [yes] Voitat korttikierroksen: { $card } on aloitusmaan korkein kortti.
       *[no] { $name } voittaa korttikierroksen: { $card } on aloitusmaan korkein kortti.
    }
tikkipokka-won-tikki =
    { $you ->
        [yes] Voitat viimeisen korttikierroksen ja siten tikin kortilla { $card }: { $points } pistettä.
       *[no] { $name } voittaa viimeisen korttikierroksen ja siten tikin kortilla { $card }: { $points } pistettä.
    }
tikkipokka-won-deuce =
    { $you ->
        [yes] Voitat viimeisen korttikierroksen ja siten tikin kortilla { $card }. Kakkosella voitetusta tikistä saa yhteensä { $points } pistettä.
       *[no] { $name } voittaa viimeisen korttikierroksen ja siten tikin kortilla { $card }. Kakkosella voitetusta tikistä saa yhteensä { $points } pistettä.
    }
tikkipokka-losing-twos =
    { $count ->
        [1] { $cards } ei tuo pisteitä: kakkosen on voitettava tikki.
       *[other] { $cards } eivät tuo pisteitä: kakkosen on voitettava tikki.
    }

## Poker hands

tikkipokka-no-combination = Kenelläkään ei ole edes paria, eikä hai tuo pisteitä.
tikkipokka-best-hand =
    { $you ->
        [yes] Saat parhaasta pokerikädestä { $points } { $points ->
                [one] pisteen
               *[other] pistettä
            }: { $combination }, { $cards }.
       *[no] { $name } saa parhaasta pokerikädestä { $points } { $points ->
                [one] pisteen
               *[other] pistettä
            }: { $combination }, { $cards }.
    }
tikkipokka-best-hands =
    { $points ->
        [one] Parhaat pokerikädet ovat täsmälleen yhtä hyvät ({ $combination }), eikä maa ratkaise. Kukin saa { $points } pisteen: { $names }.
       *[other] Parhaat pokerikädet ovat täsmälleen yhtä hyvät ({ $combination }), eikä maa ratkaise. Kukin saa { $points } pistettä: { $names }.
    }
tikkipokka-runner-up =
    { $you ->
        [yes] Sinä jäät ilman pokeripisteitä ({ $combination }, { $cards }).
       *[no] { $name } jää ilman pokeripisteitä ({ $combination }, { $cards }).
    }
tikkipokka-rank-decides = Korkeampi kortti ratkaisee: { $high } voittaa kortin { $low }.
tikkipokka-kicker-decides = Yhdistelmät ovat yhtä hyvät, joten tukikortti ratkaisee: { $high } voittaa kortin { $low }.
tikkipokka-compare-unlike =
    { $winner ->
        [first] Ensimmäinen käsi voittaa: { $high } on parempi yhdistelmä kuin { $low }.
       *[second] Toinen käsi voittaa: { $high } on parempi yhdistelmä kuin { $low }.
    }
tikkipokka-compare-like =
    { $winner ->
        [first] Ensimmäinen käsi voittaa, vaikka yhdistelmä on sama: { $combination }.
       *[second] Toinen käsi voittaa, vaikka yhdistelmä on sama: { $combination }.
    }
tikkipokka-compare-equal = Kädet ovat täsmälleen yhtä hyvät ({ $combination }): arvot ovat samat, eikä maa ratkaise.
tikkipokka-compare-no-points = Hai ei kuitenkaan tuo pisteitä.
