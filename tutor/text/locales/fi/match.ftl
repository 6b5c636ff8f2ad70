## The end of a match, or the next deal

match-ended =
    { $you ->
        [yes] Pistemääräsi on { $total }, joten peli päättyy.
       *[no] { $name } päätyy pistemäärään { $total }, joten peli päättyy.
    }
match-won =
    { $you ->
        [yes] Voitat suurimmalla pistemäärällä: { $total }.
       *[no] { $name } voittaa suurimmalla pistemäärällä: { $total }.
    }
match-reached =
    { $you ->
        [yes] Pääset pistemäärään { $total } ja voitat pelin.
       *[no] { $name } pääsee pistemäärään { $total } ja voittaa pelin.
    }
match-shared = Suurimmat pistemäärät ovat tasan ({ $total }), joten voitto jaetaan: { $names }.
match-goes-on =
    { $you ->
        [yes] Peli jatkuu, ja aloitus siirtyy myötäpäivään: sinä aloitat seuraavan jaon.
       *[no] Peli jatkuu, ja aloitus siirtyy myötäpäivään: { $name } aloittaa seuraavan jaon.
    }
