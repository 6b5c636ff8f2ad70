score-dealing-exchange = Kortteja kullekin: { $cards }, sitten yksi vaihto.
score-tikki = Kuka voitti tikin?
score-deuce = Se voitettiin kakkosella
score-hand = Paras pokerikäsi
score-holder = Kenellä se oli?
score-tie = Jollakulla muulla oli täsmälleen yhtä hyvä käsi
score-hand-won = Paras pokerikäsi ({ $combination }): { $who } +{ $points }.
score-error-tikki-missing = Valitse, kuka voitti tikin.
score-error-hand-missing = Valitse paras pokerikäsi ja kenellä se oli.
score-error-no-such-tie = Yhdestä pakasta ei synny näin montaa samanarvoista kättä ({ $combination }). Korkeammat kortit ratkaisevat.
score-tikki-won =
    { $deuce ->
        [yes] Tikki kakkosella
       *[no] Tikki
    }: { $who } +{ $points }.
