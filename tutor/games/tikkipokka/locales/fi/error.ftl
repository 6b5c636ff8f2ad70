error-poker-five-cards = Pokerikädessä on viisi korttia, mutta tässä niitä on { $count }. Anna täsmälleen viisi.
error-must-follow-plain =
    { $you ->
        [yes] Aloitusmaa on { $suit }, ja voit { $beat ->
                [yes] ylittää kortin { $best }
               *[no] tunnustaa sitä
            }. Siksi { $card } ei käy: on pelattava { $allowed }.
       *[no] Aloitusmaa on { $suit }, ja { $name } voi { $beat ->
                [yes] ylittää kortin { $best }
               *[no] tunnustaa sitä
            }. Siksi { $card } ei käy: on pelattava { $allowed }.
    }
error-must-beat =
    { $you ->
        [yes] Korkein kortti on { $best }, ja voit ylittää sen. Ylimenopakon vuoksi { $card } ei käy: on pelattava { $allowed }.
       *[no] Korkein kortti on { $best }, ja { $name } voi ylittää sen. Ylimenopakon vuoksi { $card } ei käy: on pelattava { $allowed }.
    }
error-kept-twice = { $card } on pidettävien korttien joukossa kahdesti. Mainitse se vain kerran.
error-wrong-phase-exchange =
    { $you ->
        [yes] Siirto ”{ $move }” ei käy nyt: sinun on ensin valittava pidettävät kortit, esimerkiksi ”keep AS KS”.
       *[no] Siirto ”{ $move }” ei käy nyt: vuorossa on { $name }, jonka on ensin valittava pidettävät kortit, esimerkiksi ”keep AS KS”.
    }
