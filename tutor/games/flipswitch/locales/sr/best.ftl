best-top-lost-flipswitch =
    { $you ->
        [yes] Posle poteza { $move } tvoja prognoza više nije sigurna.
       *[no] Posle poteza { $move } { $name } više nema sigurnu prognozu.
    }
