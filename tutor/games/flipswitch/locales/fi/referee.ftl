referee-who-won-flipswitch = Kuka voitti tikin?
referee-next-flipswitch = Seuraava tikki
referee-typed-flipswitch = Yksi tai useita, käännetyt omilla paikoillaan: 9H AC KH 9H QS
referee-start = Tikin alussa käännetty kortti on { $card }: valtti on { $trump }.
referee-start-joker = Tikin alussa käännetty kortti on jokeri ({ $card }): valttia ei ole.
referee-rival = Jos käytössä olisi { $readings }, tikin voittaisi { $owned }.
referee-reading-promotion =
    { $rival ->
        [yes] kotisääntö ”{ $option }” (sakattu kortti, jonka maasta tulee valtti)
       *[no] tavallinen sääntö ”{ $option }” (sakattu kortti, jonka maasta tulee valtti)
    }
referee-reading-old-trumps =
    { $rival ->
        [yes] kotisääntö ”{ $option }” (aiemmat valtit käännön jälkeen)
       *[no] tavallinen sääntö ”{ $option }” (aiemmat valtit käännön jälkeen)
    }
referee-reading-ties =
    { $rival ->
        [yes] kotisääntö ”{ $option }” (samanlaiset kortit)
       *[no] tavallinen sääntö ”{ $option }” (samanlaiset kortit)
    }
referee-error-turn-up-spare = Mikään pelattu kortti ei käännä korttia { $card }: käännön aiheuttaa vain jokeri tai käännetyn kortin kaksonen. Poista se tai tarkista pelatut kortit.
referee-error-no-deal = Emme löytäneet jakoa, jossa nämä kortit pelataan juuri näin. Kokoa jako muokkaimessa alusta asti.
referee-error-first-due = Ensimmäinen käännetty kortti puuttuu. Anna kortti, joka oli käännettynä tikin alkaessa.
referee-error-flip-due = { $number }. pelattu kortti ({ $card }) kääntää seuraavan kortin. Lisää se käännettyihin kortteihin tai kerro, että pakka loppui.
referee-error-place-due = { $number }. pelattu kortti ({ $card }) on käännetyn kortin kaksonen, joten aloittaja tekee vaihdon. Lisää tilalle pantu kortti käännettyihin tai kerro, että aloittaja käänsi uuden.
referee-ask-first = Mikä kortti oli käännettynä tikin alkaessa?
referee-ask-flip = { $card } aiheuttaa käännön. Mikä kortti kääntyi?
referee-ask-place = Aloittaja vaihtaa käännetyn kortin. Minkä hän pani tilalle?
referee-flipped = Hän käänsi pakasta
referee-ran-out = Pakka oli loppu
