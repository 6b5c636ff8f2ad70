lesson-goal-hands = Pokerikädet – { $hands }.
lesson-goal-tikki-only = Pisteitä saa nyt vain tikistä.
lesson-goal-keep = Pidä kortit, joilla saat todennäköisimmin vähintään tämän käden: { $combination }.
lesson-goal-best-hand = Kenellä on paras pokerikäsi?
lesson-goal-count-poker-points = Montako pistettä pokerikätesi tuo, jos se on paras?
lesson-result-score-met = Yhteensä pisteitä on { $points }.
lesson-result-score-missed = Pistemääräsi on { $points }, vaikka tavoite oli { $count }.
lesson-result-keep-odds =
    { $kept ->
        [0] Jos et pidä mitään
       *[other] Jos pidät kortit { $cards }
    }, tavoitteen ({ $combination } tai parempi) todennäköisyys on { $chance }.
lesson-result-keep-met = Mikään valinta ei ole parempi, nostitpa tällä kertaa mitä tahansa.
lesson-result-keep-made = Sinulla on jo tarvittava käsi ({ $combination }), ja tämä rikkoisi sen.
lesson-result-keep-missed = Paremmalla valinnalla todennäköisyys on { $chance }.
lesson-allowed-beats = { $card } on korkeampi kuin { $best }, ja mikä tahansa saman maan korkeampi kortti käy.
lesson-allowed-under = Sinulla ei ole korkeampaa kuin { $best }, joten mikä tahansa saman maan kortti käy, myös { $card }.
lesson-score-parts = Saat tikistä { $tikki } ja pokerikädestä { $poker }, yhteensä { $total }.
lesson-score-prizes = { $tikki ->
        [0] Et saa tikkiä.
        [3] Viet tikin kakkosella.
       *[other] Viet tikin.
    } { $poker ->
        [0] Pokerikätesi ei tuo pisteitä.
       *[other] Pokerikätesi tuo pisteitä: katso, minkä arvoinen se on.
    }
lesson-score-tikki = Pisteesi tikistä: { $tikki }.
lesson-match-not-over-tikkipokka = Kukaan ei ole vielä päässyt 15 pisteeseen.
lesson-poker-equal = Toisessa kädessä on samat arvot kuin kädessä { $cards }, eivätkä maat ratkaise.
lesson-poker-card = Kädessä { $cards } on sama yhdistelmä kuin parhaassa ({ $combination }), mutta { $high } on korkeampi kuin { $low }.
lesson-poker-lower = { $cards }: { $combination }. Toinen käsi on parempi: { $best_combination }.
lesson-fact-poker-points = Kätesi on { $cards }: { $combination }.
lesson-fact-deck-tikkipokka = Pakassa on neljän maan kortit kakkosesta ässään, yksi kutakin, eikä jokereita.
lesson-error-needs-closed = Todennäköisyyksissä kaikki muut kortit ovat piilossa. Poista open ja shown.
lesson-error-wrong-phase-exchange = Tämän tavoitteen on alettava, kun vuorossa on vaihto. Kysy toisen siirron kohdalla.
lesson-goal-legal-exchange = Pidä haluamasi kortit.
lesson-deed-keep = jätit käteesi { $what }
lesson-deed-keep-none = vaihdoit kaikki viisi korttia
lesson-hint-keep = Pidettäviä kortteja on { $count }.
