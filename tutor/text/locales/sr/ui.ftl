ui-brand = Trick Tutor
ui-language-name = Srpski
ui-language = Jezik
ui-sections = Odeljci
ui-learn = Uči
ui-play = Igraj
ui-deals = Deljenja
ui-referee = Sudija
ui-rules = Pravila
ui-close = Zatvori
ui-cancel = Odustani
ui-back = Nazad
ui-next = Dalje
ui-hint = Savet
ui-undo = Vrati
ui-game = Igra
ui-players = Broj igrača
ui-house-rules = Kućna pravila
ui-written = pisano pravilo
ui-ruling = naše tumačenje
ui-rival = Drugo tumačenje
ui-open-rulebook = Pogledaj u pravilniku
ui-open-editor = Otvori u uređivaču
ui-explanation = Objašnjenje
ui-fault = U programu je došlo do greške, pa taj korak nije urađen. Tvoja igra je sačuvana.
ui-unsaved = Nije sačuvano: skladište ovog pregledača je puno ili blokirano. Ono što uradiš gubi se kada odeš, osim ako to izvezeš ili preuzmeš.
ui-lost = Veza je prekinuta. Nastavljaš sa istog mesta čim se server javi.
ui-lost-page = Veza je prekinuta. Stranica kreće iz početka čim se server javi.
ui-kernel-silent = Kernel se ne javlja. Možda je zauzet; ako je zaustavljen, ponovo pokreni ovu ćeliju.
ui-error-no-page = Ne postoji stranica „{ $typed }“. Proveri da li je kopiran ceo link.
ui-stars =
    { $count ->
        [one] { $count } zvezdica od 3
        [few] { $count } zvezdice od 3
       *[other] { $count } zvezdica od 3
    }
ui-error-not-kept = To nije sačuvano, jer ne bi moglo ponovo da se otvori. Ranije sačuvano ostaje. { $cause }
ui-error-opponents-differ = Spisak ih ima { $count }, a broj ostalih mesta je { $seats }. Navedi po jednog za svako mesto ili jednog za sva.
ui-error-bot-raised = Igra je stala: bot na mestu { $number }, { $bot }, prijavio je grešku. { $problem }
ui-error-bot-forbidden = Igra je stala: bot na mestu { $number }, { $bot }, odgovorio je nedozvoljenim potezom. { $cause }
ui-more = Više
ui-error-not-in-hand = Karta { $card } ne može da se izabere: nema je u ruci, ili ne toliko puta.
ui-selected = izabrana
ui-error-observer = Kôd u beležnici je prijavio grešku. { $problem }
ui-error-match-given = Partija ima svoju igru, igrače, pravila i seme. Izostavi „{ $key }“.
ui-link = Link
ui-copy = Kopiraj
ui-copied = Kopirano
ui-link-notebook = Beležnica nema svoju adresu, pa se ovaj link otvara tamo gde „tutor serve“ radi na podrazumevanoj adresi. Za drugi server promeni deo pre znaka #.
ui-link-too-long = Ovo je predugačko za link. Preuzmi datoteku i pošalji nju.
ui-link-local = Adresa vodi do programa na računaru onoga ko ga otvori; za razred pokreni „tutor serve“ uz --host ili postavi izvezeni sajt na internet.
ui-qr-code = QR kôd linka
