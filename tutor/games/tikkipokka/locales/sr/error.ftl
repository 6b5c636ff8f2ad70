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
error-kept-twice = Karta { $card } je dvaput navedena među kartama koje ostaju. Navedi je jednom.
error-wrong-phase-exchange =
    { $you ->
        [yes] Potez „{ $move }“ sada nije moguć: treba da izabereš karte koje zadržavaš, na primer „keep AS KS“.
       *[no] Potez „{ $move }“ sada nije moguć: { $name } treba da izabere karte koje zadržava, na primer „keep AS KS“.
    }
