error-poker-five-cards = Poker ruka ima pet karata, a ovde ih ima { $count }. Navedi tačno pet.
error-must-follow-plain =
    { $you ->
        [yes] Traži se { $suit }, pa moraš da odgovoriš { $beat ->
                [yes] na boju kartom jačom od { $best }
               *[no] na boju
            }: { $allowed }, a ne { $card }.
       *[no] Traži se { $suit }, pa { $name } mora da odgovori { $beat ->
                [yes] na boju kartom jačom od { $best }
               *[no] na boju
            }: { $allowed }, a ne { $card }.
    }
error-must-beat =
    { $you ->
        [yes] Najjača karta je { $best }, a imaš jaču. Zato moraš da odigraš { $allowed }, a ne { $card }.
       *[no] Najjača karta je { $best }, a { $name } ima jaču. Zato mora da odigra { $allowed }, a ne { $card }.
    }
