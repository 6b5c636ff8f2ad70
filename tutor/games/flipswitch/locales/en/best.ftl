best-top-lost-flipswitch =
    { $you ->
        [yes] After { $move } you can no longer be sure of your bid.
       *[no] After { $move }, { $name } can no longer be sure of the bid.
    }
