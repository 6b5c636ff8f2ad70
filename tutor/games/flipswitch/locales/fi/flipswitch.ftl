## The deal and the bids

flipswitch-dealt =
    { $count ->
        [one] Jokaisella on { $count } kortti.
       *[other] Jokaisella on { $count } korttia.
    }
flipswitch-turn-up = Käännetty kortti on { $card }, joten valtti on { $trump }.
flipswitch-turn-up-joker = Käännetty kortti on jokeri, { $card }, joten valttia ei ole.
flipswitch-first =
    { $you ->
        [yes] Sinä aloitat.
       *[no] { $name } aloittaa.
    }
flipswitch-bid =
    { $you ->
        [yes] Lupaat { $tricks } { $tricks ->
                [one] tikin
               *[other] tikkiä
            }.
       *[no] { $name } lupaa { $tricks } { $tricks ->
                [one] tikin
               *[other] tikkiä
            }.
    }
flipswitch-bid-minimum =
    { $you ->
        [yes] Lupaat { $tricks } { $tricks ->
                [one] tikin
               *[other] tikkiä
            } eli vähimmäismäärän.
       *[no] { $name } lupaa { $tricks } { $tricks ->
                [one] tikin
               *[other] tikkiä
            } eli vähimmäismäärän.
    }
flipswitch-bids-over =
    { $tricks ->
        [one] Lupausten summa on { $total }, mutta jaossa on vain { $tricks } tikki, joten joku jää vajaaksi.
       *[other] Lupausten summa on { $total }, mutta jaossa on vain { $tricks } tikkiä, joten joku jää vajaaksi.
    }
flipswitch-bids-level = Lupausten summa on { $total } eli sama kuin tikkien määrä, joten kaikki voivat onnistua.
flipswitch-bids-under =
    { $tricks ->
        [one] Lupausten summa on { $total }, mutta jaossa on { $tricks } tikki, joten joku saa ylitikkejä.
       *[other] Lupausten summa on { $total }, mutta jaossa on { $tricks } tikkiä, joten joku saa ylitikkejä.
    }

## A card is played

flipswitch-leads =
    { $you ->
        [yes] Aloitat kortilla { $card }.
       *[no] { $name } aloittaa kortilla { $card }.
    }
flipswitch-leads-trump =
    { $you ->
        [yes] Aloitat valtilla { $card }.
       *[no] { $name } aloittaa valtilla { $card }.
    }
flipswitch-leads-benny =
    { $you ->
        [yes] Aloitat Bennyllä: se voittaa kaikki valtit, eikä maata tarvitse tunnustaa.
       *[no] { $name } aloittaa Bennyllä: se voittaa kaikki valtit, eikä maata tarvitse tunnustaa.
    }
flipswitch-leads-clown =
    { $you ->
        [yes] Aloitat Klovnilla: se on heikoin kortti eikä määrää maata.
       *[no] { $name } aloittaa Klovnilla: se on heikoin kortti eikä määrää maata.
    }
flipswitch-sets =
    { $you ->
        [yes] Pelaat kortin { $card }. Se on ensimmäinen kortti, jolla on maa, joten aloitusmaa on { $counts_as }.
       *[no] { $name } pelaa kortin { $card }. Se on ensimmäinen kortti, jolla on maa, joten aloitusmaa on { $counts_as }.
    }
flipswitch-follows =
    { $you ->
        [yes] Tunnustat maata kortilla { $card }.
       *[no] { $name } tunnustaa maata kortilla { $card }.
    }
flipswitch-follows-after-flip =
    { $you ->
        [yes] Tunnustat maata ({ $suit }) kortilla { $card }.
       *[no] { $name } tunnustaa maata ({ $suit }) kortilla { $card }.
    }
flipswitch-trumps =
    { $you ->
        [yes] Et voi tunnustaa maata ({ $suit }), joten lyöt valtilla { $card }.
       *[no] { $name } ei voi tunnustaa maata ({ $suit }), joten hän lyö valtilla { $card }.
    }
flipswitch-discards =
    { $you ->
        [yes] Et voi tunnustaa maata ({ $suit }), joten sakkaat kortin { $card }.
       *[no] { $name } ei voi tunnustaa maata ({ $suit }), joten hän sakkaa kortin { $card }.
    }
flipswitch-free =
    { $you ->
        [yes] Bennyn jälkeen maata ei tarvitse tunnustaa: pelaat kortin { $card }.
       *[no] Bennyn jälkeen maata ei tarvitse tunnustaa: { $name } pelaa kortin { $card }.
    }
flipswitch-joker-benny =
    { $you ->
        [yes] Pelaat Bennyn, joka on kaikkia valtteja korkeampi.
       *[no] { $name } pelaa Bennyn, joka on kaikkia valtteja korkeampi.
    }
flipswitch-joker-clown =
    { $you ->
        [yes] Pelaat Klovnin, heikoimman kortin.
       *[no] { $name } pelaa Klovnin, heikoimman kortin.
    }
flipswitch-no-suit = Maata ei ehditty määrätä, joten tässä tikissä ei tarvitse tunnustaa.
flipswitch-is-right-bower = Se on oikea bower, korkein valtti.
flipswitch-is-left-bower = Se on vasen bower eli toiseksi korkein valtti, ja sen maa on { $trump }.
flipswitch-choice =
    { $count ->
        [1] Mikään muu kortti ei ollut sallittu.
       *[other] Sallitut kortit olivat { $cards }.
    }

## Switches and flips

flipswitch-switch-due =
    { $you ->
        [yes] Se on käännetyn kortin kaksonen, joten vaihto on pakollinen: otat käännetyn kortin ja panet tilalle toisen.
       *[no] Se on käännetyn kortin kaksonen, joten vaihto on pakollinen: { $name } ottaa käännetyn kortin ja panee tilalle toisen.
    }
flipswitch-switch-offered =
    { $you ->
        [yes] Se on käännetyn kortin kaksonen, joten saat joko ottaa käännetyn kortin ja panna tilalle toisen tai kääntää uuden.
       *[no] Se on käännetyn kortin kaksonen, joten { $name } saa joko ottaa käännetyn kortin ja panna tilalle toisen tai kääntää uuden.
    }
flipswitch-switched =
    { $you ->
        [yes] Otat käännetyn kortin ({ $taken }), ja tilalle tulee { $placed }.
       *[no] { $name } ottaa käännetyn kortin ({ $taken }), ja tilalle tulee { $placed }.
    }
flipswitch-flip-twin =
    { $turned ->
        [yes] { $card } on käännetyn kortin kaksonen, joten seuraava kortti käännetään: { $new }.
       *[no] { $card } on käännetyn kortin kaksonen, mutta pakka on tyhjä: käännetty kortti pysyy.
    }
flipswitch-flip-joker =
    { $turned ->
        [yes] Jokeri kääntää seuraavan kortin: { $new }.
       *[no] Jokeri kääntää seuraavan kortin, mutta pakka on tyhjä: käännetty kortti pysyy.
    }
flipswitch-flip-declined =
    { $you ->
        [yes] Et tee vaihtoa, { $turned ->
                [yes] joten seuraava kortti käännetään: { $new }
               *[no] ja pakka on tyhjä: käännetty kortti pysyy
            }.
       *[no] { $name } ei tee vaihtoa, { $turned ->
                [yes] joten seuraava kortti käännetään: { $new }
               *[no] ja pakka on tyhjä: käännetty kortti pysyy
            }.
    }
flipswitch-flip-last-card =
    { $turned ->
        [yes] { $card } on käännetyn kortin kaksonen, mutta kädessä ei ole enää korttia vaihtoon, joten seuraava kortti käännetään: { $new }.
       *[no] { $card } on käännetyn kortin kaksonen, mutta kädessä ei ole enää korttia vaihtoon, ja pakka on tyhjä: käännetty kortti pysyy.
    }
flipswitch-one-flip-turned = Esiin käännetty kortti ei aiheuta uutta kääntöä.
flipswitch-one-flip-played = Jokeri oli myös kaksonen, mutta kääntöjä tulee vain yksi.
flipswitch-trump-new = Valtti on nyt { $trump }.
flipswitch-trump-same = Valtti on yhä { $trump }.
flipswitch-trump-none = Kun käännetty kortti on jokeri, ei ole valttia eikä bowereita.

## What the new trump does to the trick

flipswitch-demoted =
    { $count ->
        [1] { $cards } on nyt sakattu kortti eikä voi voittaa näillä valteilla.
       *[other] { $cards } ovat nyt sakattuja kortteja eivätkä voi voittaa näillä valteilla.
    }
flipswitch-plain =
    { $count ->
        [1] { $cards } ei ole enää valtti mutta on aloitusmaata ({ $suit }).
       *[other] { $cards } eivät ole enää valtteja mutta ovat aloitusmaata ({ $suit }).
    }
flipswitch-promoted =
    { $count ->
        [1] { $cards } muuttuu valtiksi.
       *[other] { $cards } muuttuvat valteiksi.
    }
flipswitch-revived =
    { $count ->
        [1] { $cards } on taas valtti.
       *[other] { $cards } ovat taas valtteja.
    }
flipswitch-kept =
    { $count ->
        [1] { $cards } pysyy valttina.
       *[other] { $cards } pysyvät valtteina.
    }
flipswitch-killed =
    { $count ->
        [1] Kotisäännön mukaan kääntö mitätöi aiemmat valtit: { $cards } ei voi enää voittaa.
       *[other] Kotisäännön mukaan kääntö mitätöi aiemmat valtit: { $cards } eivät voi enää voittaa.
    }
flipswitch-held-back =
    { $count ->
        [1] Kotisäännön vuoksi { $cards } ei vieläkään voi voittaa.
       *[other] Kotisäännön vuoksi { $cards } eivät vieläkään voi voittaa.
    }
flipswitch-now-bower =
    { $bower ->
        [right] { $card } on nyt oikea bower.
        [left] { $card } on nyt vasen bower.
       *[none] { $card } on nyt tavallinen sotilas.
    }
flipswitch-suit-moved = Maan määränneen sotilaan maa vaihtuu, joten aloitusmaa on nyt { $suit } eikä { $old }.
flipswitch-winning =
    { $still ->
        [yes] Johdossa on yhä { $owned }.
       *[no] Johdossa on nyt { $owned }.
    }

## Who takes the trick

flipswitch-won-benny =
    { $you ->
        [yes] Voitat tikin Bennyllä.
       *[no] { $name } voittaa tikin Bennyllä.
    }
flipswitch-won-clowns =
    { $you ->
        [yes] Tikissä on pelkkiä Klovneja, joten yhden niistä on voitettava: sinä saat tikin.
       *[no] Tikissä on pelkkiä Klovneja, joten yhden niistä on voitettava: { $name } saa tikin.
    }
flipswitch-won-stranded =
    { $you ->
        [yes] Kotisäännön vuoksi mikään kortti ei voi voittaa, joten ensimmäinen muu kuin Klovni ratkaisee: voitat tikin kortilla { $card }.
       *[no] Kotisäännön vuoksi mikään kortti ei voi voittaa, joten ensimmäinen muu kuin Klovni ratkaisee: { $name } voittaa tikin kortilla { $card }.
    }
flipswitch-won-trump =
    { $you ->
        [yes] Voitat tikin: { $card } on { $bower ->
                [right] oikea bower
                [left] vasen bower ja paras pelattu valtti
               *[none] paras pelattu valtti
            }.
       *[no] { $name } voittaa tikin: { $card } on { $bower ->
                [right] oikea bower
                [left] vasen bower ja paras pelattu valtti
               *[none] paras pelattu valtti
            }.
    }
flipswitch-won-suit =
    { $you ->
        [yes] Voitat tikin: aloitusmaa on { $suit }, ja { $card } on sen paras kortti.
       *[no] { $name } voittaa tikin: aloitusmaa on { $suit }, ja { $card } on sen paras kortti.
    }
flipswitch-won-no-trump = Valttia ei ole, joten muut maat eivät voi voittaa.
flipswitch-won-promoted = Ratkaisevaa on, mikä on valtti tikin lopussa: { $trump }.
flipswitch-won-old-trumps =
    { $count ->
        [1] Vanha valtti { $cards } on sakattu kortti eikä voi voittaa.
       *[other] Vanhat valtit { $cards } ovat sakattuja kortteja eivätkä voi voittaa.
    }
flipswitch-won-barred =
    { $count ->
        [1] Kotisäännön vuoksi { $cards } ei voi voittaa.
       *[other] Kotisäännön vuoksi { $cards } eivät voi voittaa.
    }
flipswitch-won-tied =
    { $ties ->
        [first] { $owned } on samanlainen, mutta aiemmin pelattu voittaa.
       *[last] { $owned } on samanlainen, mutta kotisäännön mukaan myöhemmin pelattu voittaa.
    }

## The score

flipswitch-result =
    { $you ->
        [yes] Lupasit { $bid }, ja tikkejä tuli { $tricks }.
       *[no] { $name } lupasi { $bid }, ja tikkejä tuli { $tricks }.
    }
flipswitch-score-exact = Lupaus piti täsmälleen: { $points }.
flipswitch-score-under =
    { $count ->
        [one] Lupauksesta puuttuu { $count } tikki: { $points }.
       *[other] Lupauksesta puuttuu { $count } tikkiä, ja alitikin hinta on { $penalty }: { $points }.
    }
flipswitch-score-over =
    { $count ->
        [one] Yli meni { $count } tikki: { $sum } = { $points }.
       *[other] Yli meni { $count } tikkiä: { $sum } = { $points }.
    }

## The ranking

flipswitch-ranking = Kun valtti on { $trump }, { $right } on oikea bower ja { $left } vasen bower, jonka maa on silloin { $trump } eikä { $printed }. Valttien järjestys: { $cards }.
flipswitch-ranking-no-trump = Kun käännetty kortti on jokeri, ei ole valttia eikä bowereita. Joka maan järjestys on A K Q J 10 9.
flipswitch-joker-allowed = Jokerin saa pelata aina.
flipswitch-flip-unswitched =
    { $turned ->
        [yes] Se on käännetyn kortin kaksonen, joten vaihto oli pakollinen, ellei se ollut aloittajan viimeinen kortti. Sen sijaan käännetään seuraava kortti: { $new }.
       *[no] Se on käännetyn kortin kaksonen, joten vaihto oli pakollinen, ellei se ollut aloittajan viimeinen kortti. Pakka on tyhjä: käännetty kortti pysyy.
    }
