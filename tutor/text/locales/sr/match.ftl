## The end of a match, or the next deal

match-ended =
    { $you ->
        [yes] Tvoj zbir je { $total } i time se partija završava.
       *[no] { $name } ima zbir { $total } i time se partija završava.
    }
match-won =
    { $you ->
        [yes] Pobeđuješ sa najvećim zbirom: { $total }.
       *[no] { $name } pobeđuje sa najvećim zbirom: { $total }.
    }
match-reached =
    { $you ->
        [yes] Stižeš do zbira { $total } i dobijaš partiju.
       *[no] { $name } stiže do zbira { $total } i dobija partiju.
    }
match-shared = Najveći zbirovi su jednaki ({ $total }), pa se pobeda deli: { $names }.
match-goes-on =
    { $you ->
        [yes] Partija se nastavlja, a izlaz prelazi na sledećeg igrača: novo deljenje počinješ ti.
       *[no] Partija se nastavlja, a izlaz prelazi na sledećeg igrača: novo deljenje počinje { $name }.
    }
