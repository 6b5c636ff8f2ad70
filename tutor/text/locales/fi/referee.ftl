## The verdict

referee-winner =
    { $you ->
        [yes] Sinä voitat kortilla { $card }.
       *[no] { $name } voittaa kortilla { $card }.
    }
referee-start = Tikin alussa käännetty kortti on { $card }: valtti on { $trump }.
referee-start-joker = Tikin alussa käännetty kortti on jokeri ({ $card }): valttia ei ole.
referee-written = Ratkaisu perustuu pelkästään kirjoitettuihin sääntöihin.
referee-rulings =
    { $count ->
        [1] Kirjoitetut säännöt eivät kerro tästä kaikkea, joten ratkaisu perustuu omaan tulkintaamme: { $rules }.
       *[other] Kirjoitetut säännöt eivät kerro tästä kaikkea, joten ratkaisu perustuu omiin tulkintoihimme: { $rules }.
    }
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
referee-legal = Kyllä, { $card } on sallittu.
referee-illegal = Ei, { $card } ei ole sallittu.
referee-any-lead = Aloittaa saa millä tahansa kortilla.

## Tricks that cannot be judged as given

referee-error-trick-size = Pelissä { $game } kierrokselle pelataan { $least }–{ $most } korttia, yksi kultakin pelaajalta, mutta tässä niitä on { $count }. Anna kortit pelijärjestyksessä.
referee-error-trick-full = Kysytyn kortin kanssa kierroksella olisi yli { $most } korttia. Anna vain ennen sitä pelatut kortit.
referee-error-first-due = Ensimmäinen käännetty kortti puuttuu. Anna kortti, joka oli käännettynä tikin alkaessa.
referee-error-flip-due = { $number }. pelattu kortti ({ $card }) kääntää seuraavan kortin. Lisää se käännettyihin kortteihin tai kerro, että pakka loppui.
referee-error-place-due = { $number }. pelattu kortti ({ $card }) on käännetyn kortin kaksonen, joten aloittaja tekee vaihdon. Lisää tilalle pantu kortti käännettyihin tai kerro, että aloittaja käänsi uuden.
referee-error-turn-up-spare = Mikään pelattu kortti ei käännä korttia { $card }: käännön aiheuttaa vain jokeri tai käännetyn kortin kaksonen. Poista se tai tarkista pelatut kortit.
referee-error-not-in-hand = { $card } ei ole tässä kädessä. Anna käsi sellaisena kuin se oli juuri ennen kortin pelaamista.
referee-error-no-deal = Emme löytäneet jakoa, jossa nämä kortit pelataan juuri näin. Kokoa jako muokkaimessa alusta asti.
