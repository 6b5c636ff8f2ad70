## The deal and the bids

flipswitch-dealt =
    { $count ->
        [one] Svaki igrač ima { $count } kartu.
        [few] Svaki igrač ima { $count } karte.
       *[other] Svaki igrač ima { $count } karata.
    }
flipswitch-turn-up = Okrenuta karta je { $card }, pa je adut { $trump }.
flipswitch-turn-up-joker = Okrenuta karta je džoker, { $card }, pa nema aduta.
flipswitch-first =
    { $you ->
        [yes] Ti počinješ.
       *[no] Počinje { $name }.
    }
flipswitch-bid =
    { $you ->
        [yes] Prognoziraš { $tricks } { $tricks ->
                [one] štih
                [few] štiha
               *[other] štihova
            }.
       *[no] { $name } prognozira { $tricks } { $tricks ->
                [one] štih
                [few] štiha
               *[other] štihova
            }.
    }
flipswitch-bid-minimum =
    { $you ->
        [yes] Prognoziraš { $tricks } { $tricks ->
                [one] štih
                [few] štiha
               *[other] štihova
            }, što je najmanja prognoza.
       *[no] { $name } prognozira { $tricks } { $tricks ->
                [one] štih
                [few] štiha
               *[other] štihova
            }, što je najmanja prognoza.
    }
flipswitch-bids-over =
    { $tricks ->
        [one] Zbir prognoza je { $total }, a igra se samo { $tricks } štih, pa će nekome faliti.
        [few] Zbir prognoza je { $total }, a igraju se samo { $tricks } štiha, pa će nekome faliti.
       *[other] Zbir prognoza je { $total }, a igra se samo { $tricks } štihova, pa će nekome faliti.
    }
flipswitch-bids-level = Zbir prognoza je { $total }, tačno koliko i štihova, pa svi mogu da pogode.
flipswitch-bids-under =
    { $tricks ->
        [one] Zbir prognoza je { $total }, a igra se { $tricks } štih, pa će neko imati viška.
        [few] Zbir prognoza je { $total }, a igraju se { $tricks } štiha, pa će neko imati viška.
       *[other] Zbir prognoza je { $total }, a igra se { $tricks } štihova, pa će neko imati viška.
    }

## A card is played

flipswitch-leads =
    { $you ->
        [yes] Polaziš kartom { $card }.
       *[no] { $name } polazi kartom { $card }.
    }
flipswitch-leads-trump =
    { $you ->
        [yes] Polaziš adutom { $card }.
       *[no] { $name } polazi adutom { $card }.
    }
flipswitch-leads-benny =
    { $you ->
        [yes] Polaziš Benijem: jači je od svakog aduta, a nijedna boja se ne traži.
       *[no] { $name } polazi Benijem: jači je od svakog aduta, a nijedna boja se ne traži.
    }
flipswitch-leads-clown =
    { $you ->
        [yes] Polaziš Klovnom: on je najslabija karta i ne određuje boju.
       *[no] { $name } polazi Klovnom: on je najslabija karta i ne određuje boju.
    }
flipswitch-sets =
    { $you ->
        [yes] Igraš { $card }. To je prva karta koja ima boju, pa se traži { $counts_as }.
       *[no] { $name } igra { $card }. To je prva karta koja ima boju, pa se traži { $counts_as }.
    }
flipswitch-follows =
    { $you ->
        [yes] Odgovaraš na boju kartom { $card }.
       *[no] { $name } odgovara na boju kartom { $card }.
    }
flipswitch-follows-after-flip =
    { $you ->
        [yes] Odgovaraš na { $suit } kartom { $card }.
       *[no] { $name } odgovara na { $suit } kartom { $card }.
    }
flipswitch-trumps =
    { $you ->
        [yes] Nemaš { $suit }, pa sečeš adutom { $card }.
       *[no] { $name } nema { $suit }, pa seče adutom { $card }.
    }
flipswitch-discards =
    { $you ->
        [yes] Nemaš { $suit }, pa odbacuješ { $card }.
       *[no] { $name } nema { $suit }, pa odbacuje { $card }.
    }
flipswitch-free =
    { $you ->
        [yes] Posle Benija se ne traži nijedna boja: igraš { $card }.
       *[no] Posle Benija se ne traži nijedna boja: { $name } igra { $card }.
    }
flipswitch-joker-benny =
    { $you ->
        [yes] Igraš Benija, jačeg od svakog aduta.
       *[no] { $name } igra Benija, jačeg od svakog aduta.
    }
flipswitch-joker-clown =
    { $you ->
        [yes] Igraš Klovna, najslabiju kartu.
       *[no] { $name } igra Klovna, najslabiju kartu.
    }
flipswitch-no-suit = Pre njega nije pala karta koja ima boju, pa se u ovom štihu boja ne traži.
flipswitch-is-right-bower = To je desni bauer, najjači adut.
flipswitch-is-left-bower = To je levi bauer, pa se računa kao { $trump }: drugi adut po jačini.
flipswitch-choice =
    { $count ->
        [1] Nijedna druga karta nije bila dozvoljena.
       *[other] Dozvoljene karte su bile { $cards }.
    }

## Switches and flips

flipswitch-switch-due =
    { $you ->
        [yes] To je bliznakinja okrenute karte, pa sledi zamena: moraš da uzmeš okrenutu kartu i staviš drugu na njeno mesto.
       *[no] To je bliznakinja okrenute karte, pa sledi zamena: { $name } mora da uzme okrenutu kartu i stavi drugu na njeno mesto.
    }
flipswitch-switch-offered =
    { $you ->
        [yes] To je bliznakinja okrenute karte, pa možeš da uzmeš okrenutu kartu i staviš drugu na njeno mesto, ili da okreneš sledeću.
       *[no] To je bliznakinja okrenute karte, pa { $name } može da uzme okrenutu kartu i stavi drugu na njeno mesto, ili da okrene sledeću.
    }
flipswitch-switched =
    { $you ->
        [yes] Uzimaš okrenutu kartu ({ $taken }), a na njeno mesto dolazi { $placed }.
       *[no] { $name } uzima okrenutu kartu ({ $taken }), a na njeno mesto dolazi { $placed }.
    }
flipswitch-flip-twin =
    { $turned ->
        [yes] Karta { $card } je bliznakinja okrenute karte, pa se okreće sledeća: { $new }.
       *[no] Karta { $card } je bliznakinja okrenute karte, ali talon je prazan: okrenuta karta ostaje.
    }
flipswitch-flip-joker =
    { $turned ->
        [yes] Posle džokera se okreće sledeća karta: { $new }.
       *[no] Posle džokera se okreće sledeća karta, ali talon je prazan: okrenuta karta ostaje.
    }
flipswitch-flip-declined =
    { $you ->
        [yes] Ne menjaš okrenutu kartu, { $turned ->
                [yes] pa se okreće sledeća: { $new }
               *[no] a talon je prazan, pa ona ostaje
            }.
       *[no] { $name } ne menja okrenutu kartu, { $turned ->
                [yes] pa se okreće sledeća: { $new }
               *[no] a talon je prazan, pa ona ostaje
            }.
    }
flipswitch-flip-last-card =
    { $turned ->
        [yes] Karta { $card } je bliznakinja okrenute karte, ali u ruci više nema karte za zamenu, pa se okreće sledeća: { $new }.
       *[no] Karta { $card } je bliznakinja okrenute karte, ali u ruci više nema karte za zamenu, a talon je prazan: okrenuta karta ostaje.
    }
flipswitch-one-flip-turned = Karta koja se okrene ne izaziva novo okretanje.
flipswitch-one-flip-played = Džoker je ujedno i bliznakinja, ali okreće se samo jedna karta.
flipswitch-trump-new = Adut je sada { $trump }.
flipswitch-trump-same = Adut ostaje { $trump }.
flipswitch-trump-none = Dok je okrenut džoker, nema ni aduta ni bauera.

## What the new trump does to the trick

flipswitch-demoted =
    { $count ->
        [1] { $cards } je sada odbačena karta i, dok je adut ovakav, ne može da odnese štih.
       *[other] { $cards } su sada odbačene karte i, dok je adut ovakav, ne mogu da odnesu štih.
    }
flipswitch-plain =
    { $count ->
        [1] { $cards } više nije adut, ali je tražene boje ({ $suit }).
       *[other] { $cards } više nisu aduti, ali su tražene boje ({ $suit }).
    }
flipswitch-promoted =
    { $count ->
        [1] { $cards } postaje adut.
       *[other] { $cards } postaju aduti.
    }
flipswitch-revived =
    { $count ->
        [1] { $cards } je ponovo adut.
       *[other] { $cards } su ponovo aduti.
    }
flipswitch-kept =
    { $count ->
        [1] { $cards } ostaje adut.
       *[other] { $cards } ostaju aduti.
    }
flipswitch-killed =
    { $count ->
        [1] Po kućnom pravilu okretanje poništava ranije adute: { $cards } više ne može da odnese štih.
       *[other] Po kućnom pravilu okretanje poništava ranije adute: { $cards } više ne mogu da odnesu štih.
    }
flipswitch-held-back =
    { $count ->
        [1] Po kućnom pravilu { $cards } i dalje ne može da odnese štih.
       *[other] Po kućnom pravilu { $cards } i dalje ne mogu da odnesu štih.
    }
flipswitch-now-bower =
    { $bower ->
        [right] { $card } je sada desni bauer.
        [left] { $card } je sada levi bauer.
       *[none] { $card } je sada običan žandar.
    }
flipswitch-suit-moved = Žandar koji određuje boju sada pripada drugoj boji, pa je tražena boja { $suit }, a ne { $old }.
flipswitch-winning =
    { $still ->
        [yes] I dalje vodi { $owned }.
       *[no] Sada vodi { $owned }.
    }

## Who takes the trick

flipswitch-won-benny =
    { $you ->
        [yes] Nosiš štih Benijem.
       *[no] { $name } nosi štih Benijem.
    }
flipswitch-won-clowns =
    { $you ->
        [yes] U štihu su samo Klovnovi, pa jedan mora da pobedi: ti nosiš štih.
       *[no] U štihu su samo Klovnovi, pa jedan mora da pobedi: { $name } nosi štih.
    }
flipswitch-won-stranded =
    { $you ->
        [yes] Po kućnom pravilu nijedna karta ne može da pobedi, pa odlučuje prva koja nije Klovn: nosiš štih kartom { $card }.
       *[no] Po kućnom pravilu nijedna karta ne može da pobedi, pa odlučuje prva koja nije Klovn: { $name } nosi štih kartom { $card }.
    }
flipswitch-won-trump =
    { $you ->
        [yes] Nosiš štih: { $card } je { $bower ->
                [right] desni bauer
                [left] levi bauer i najjači odigrani adut
               *[none] najjači odigrani adut
            }.
       *[no] { $name } nosi štih: { $card } je { $bower ->
                [right] desni bauer
                [left] levi bauer i najjači odigrani adut
               *[none] najjači odigrani adut
            }.
    }
flipswitch-won-suit =
    { $you ->
        [yes] Nosiš štih: traži se { $suit }, a { $card } je najjača karta te boje.
       *[no] { $name } nosi štih: traži se { $suit }, a { $card } je najjača karta te boje.
    }
flipswitch-won-no-trump = Nema aduta koji bi je nadjačao.
flipswitch-won-promoted = Važi adut s kraja štiha: { $trump }.
flipswitch-won-old-trumps =
    { $count ->
        [1] Stari adut { $cards } je odbačena karta i ne može da odnese štih.
       *[other] Stari aduti { $cards } su odbačene karte i ne mogu da odnesu štih.
    }
flipswitch-won-barred =
    { $count ->
        [1] Po kućnom pravilu { $cards } ne može da odnese štih.
       *[other] Po kućnom pravilu { $cards } ne mogu da odnesu štih.
    }
flipswitch-won-tied =
    { $ties ->
        [first] { $owned } ima istu jačinu, ali od dve identične karte pobeđuje ranija.
       *[last] { $owned } ima istu jačinu, ali po kućnom pravilu od dve identične karte pobeđuje kasnija.
    }

## The score

flipswitch-result =
    { $you ->
        [yes] Tvoja prognoza je { $bid }, a odnetih štihova je { $tricks }.
       *[no] { $name }: prognoza { $bid }, odnetih štihova { $tricks }.
    }
flipswitch-score-exact = Tačno po prognozi: { $points }.
flipswitch-score-under =
    { $count ->
        [one] Fali { $count } štih, { $penalty } po štihu: { $points }.
        [few] Fale { $count } štiha, { $penalty } po štihu: { $points }.
       *[other] Fali { $count } štihova, { $penalty } po štihu: { $points }.
    }
flipswitch-score-over =
    { $count ->
        [one] To je { $count } štih viška: { $sum } = { $points }.
        [few] To su { $count } štiha viška: { $sum } = { $points }.
       *[other] To je { $count } štihova viška: { $sum } = { $points }.
    }

## The ranking

flipswitch-ranking = Kad je adut { $trump }, { $right } je desni bauer, a { $left } levi bauer, koji se računa kao { $trump }, a ne kao { $printed }. Aduti po jačini: { $cards }.
flipswitch-ranking-no-trump = Dok je okrenut džoker, nema ni aduta ni bauera. U svakoj boji redosled je A K Q J 10 9.
flipswitch-joker-allowed = Džoker uvek sme da se odigra.
flipswitch-flip-unswitched =
    { $turned ->
        [yes] To je bliznakinja okrenute karte, pa je zamena obavezna, osim ako je to poslednja karta u ruci. Umesto toga se okreće sledeća: { $new }.
       *[no] To je bliznakinja okrenute karte, pa je zamena obavezna, osim ako je to poslednja karta u ruci. Talon je prazan: okrenuta karta ostaje.
    }
