best-top-lost-flipswitch =
    { $you ->
        [yes] Siirron { $move } jälkeen et voi enää olla varma lupauksestasi.
       *[no] Siirron { $move } jälkeen { $name } ei voi enää olla varma lupauksestaan.
    }
