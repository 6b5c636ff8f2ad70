## Moves that the rules forbid

error-bid-too-low =
    { $hand_size ->
        [one] Kun kädessä on { $hand_size } kortti, vähimmäislupaus on { $minimum }. Lupaa vähintään { $minimum }.
       *[other] Kun kädessä on { $hand_size } korttia, vähimmäislupaus on { $minimum }. Lupaa vähintään { $minimum }.
    }
error-bid-too-high =
    { $hand_size ->
        [one] Tässä jaossa on vain { $hand_size } tikki. Lupaa enintään { $hand_size }.
       *[other] Tässä jaossa on vain { $hand_size } tikkiä. Lupaa enintään { $hand_size }.
    }
error-must-switch =
    { $you ->
        [yes] Aloituskortti { $card } on käännetyn kortin kaksonen, joten vaihto on pakollinen. Otat käännetyn kortin ja panet tilalle kortin kädestäsi.
       *[no] Aloituskortti { $card } on käännetyn kortin kaksonen, joten vaihto on pakollinen. { $name } ottaa käännetyn kortin ja panee tilalle kortin kädestään.
    }
error-must-follow =
    { $you ->
        [yes] { $card } ei käy: sinun on pelattava { $jokers ->
                [yes] { $allowed } tai jokeri
               *[no] { $allowed }
            }.
       *[no] { $card } ei käy: { $name } voi tunnustaa maata, joten hänen on pelattava { $jokers ->
                [yes] { $allowed } tai jokeri
               *[no] { $allowed }
            }.
    }

## Why a suit is to be followed in Flip-Switch

error-suit-led = Aloitusmaa on { $suit }.
error-suit-after-clown = Klovnin jälkeen maan määrää { $setting }: aloitusmaa on { $suit }.
error-suit-left-bower = Maan määrää { $setting }, ja koska se on vasen bower, aloitusmaa on { $suit }.
error-suit-changed = Maan määrää { $setting }, ja valtin vaihduttua sen maa on { $suit }.
error-suit-untrumped = Aloitusmaa on yhä { $suit }, vaikka se ei enää ole valttia.
error-left-bower-follows = Valtti on { $trump }, joten { $owned } on vasen bower ja sen maa on { $trump }.
error-left-bower-leaves = { $owned } on vasen bower, joten sen maa on { $trump } eikä { $suit }.
error-wrong-phase-bid =
    { $you ->
        [yes] Siirto ”{ $move }” ei käy nyt: sinun on ensin tehtävä lupaus, esimerkiksi ”bid 3”.
       *[no] Siirto ”{ $move }” ei käy nyt: vuorossa on { $name }, jonka on ensin tehtävä lupaus, esimerkiksi ”bid 3”.
    }
error-wrong-phase-switch =
    { $you ->
        [yes] Siirto ”{ $move }” ei käy nyt: sinun on ensin valittava kortti käännetyn tilalle, esimerkiksi ”switch QC”.
       *[no] Siirto ”{ $move }” ei käy nyt: vuorossa on { $name }, jonka on ensin valittava kortti käännetyn tilalle, esimerkiksi ”switch QC”.
    }
error-card-joker = ”{ $typed }” voi olla kumpi jokeri tahansa. Musta jokeri on BENNY ja punainen KLOVNI.
