## Where the mistake is

error-at = { $place }: { $message }
error-at-line = red { $number }
error-at-entry = stavka { $number }
error-at-word = karta { $number }

## Cards and moves that cannot be read

error-card-unknown = „{ $typed }“ nije karta. Napiši rang pa boju, na primer AS, 10H ili J♦, ili napiši BENI ili KLOVN.
error-card-joker = „{ $typed }“ može biti bilo koji džoker. Napiši BENI za crnog ili KLOVN za crvenog.
error-card-number = „{ $typed }“ nije karta: kec i figure pišu se slovima A, K, Q i J. Da li misliš na { $meant }?
error-curly-quotes = Tipografski navodnici ovde ne mogu da se pročitaju. U datoteci koristi ravne ("), a oko pojedinačne karte nikakve.
error-not-cards = Ovde su potrebne karte, a ne „{ $typed }“. Napiši ih kao tekst, na primer "AS 10H JD".
error-move-unknown = „{ $typed }“ nije potez. Napiši jednu kartu (AS) ili bid 4, switch QC, flip ili keep AS KS.
error-card-not-in-deck =
    { $game_id ->
        [flipswitch] Karte { $card } nema u špilu za igru { $game }: u njemu su samo 9, 10, J, Q, K, A i džokeri. Izaberi drugu kartu.
       *[tikkipokka] Karte { $card } nema u špilu za igru { $game }: u njemu nema džokera. Izaberi drugu kartu.
    }
error-card-too-often =
    { $copies ->
        [1] Karta { $card } se pojavljuje previše puta: u špilu je samo jedna. Zameni jednu drugom kartom.
       *[other] Karta { $card } se pojavljuje previše puta: u špilu su samo dve. Zameni jednu drugom kartom.
    }
error-poker-five-cards = Poker ruka ima pet karata, a ovde ih ima { $count }. Navedi tačno pet.

## Moves that the rules forbid

error-deal-over = Deljenje je završeno, pa potez „{ $move }“ nije moguć. Vrati potez ili počni novo deljenje.
error-wrong-phase =
    { $you ->
        [yes] Potez „{ $move }“ sada nije moguć: treba da { $phase ->
                [bid] prognoziraš, na primer „bid 3“
                [exchange] izabereš karte koje zadržavaš, na primer „keep AS KS“
                [switch] izabereš kartu koja ide na mesto okrenute, na primer „switch QC“
               *[play] odigraš kartu
            }.
       *[no] Potez „{ $move }“ sada nije moguć: { $name } treba da { $phase ->
                [bid] prognozira, na primer „bid 3“
                [exchange] izabere karte koje zadržava, na primer „keep AS KS“
                [switch] izabere kartu koja ide na mesto okrenute, na primer „switch QC“
               *[play] odigra kartu
            }.
    }
error-not-held =
    { $you ->
        [yes] Na potezu si, a nemaš kartu { $card }. Izaberi neku od karata iz te ruke.
       *[no] Na potezu je { $name }, a nema kartu { $card }. Izaberi neku od karata iz te ruke.
    }
error-kept-twice = Karta { $card } je dvaput navedena među kartama koje ostaju. Navedi je jednom.
error-bid-too-low =
    { $hand_size ->
        [one] Kad svako ima { $hand_size } kartu, najmanja prognoza je { $minimum }. Prognoziraj { $minimum } ili više.
        [few] Kad svako ima { $hand_size } karte, najmanja prognoza je { $minimum }. Prognoziraj { $minimum } ili više.
       *[other] Kad svako ima { $hand_size } karata, najmanja prognoza je { $minimum }. Prognoziraj { $minimum } ili više.
    }
error-bid-too-high =
    { $hand_size ->
        [one] Ovo deljenje ima samo { $hand_size } štih. Prognoziraj { $hand_size } ili manje.
        [few] Ovo deljenje ima samo { $hand_size } štiha. Prognoziraj { $hand_size } ili manje.
       *[other] Ovo deljenje ima samo { $hand_size } štihova. Prognoziraj { $hand_size } ili manje.
    }
error-must-switch =
    { $you ->
        [yes] Ko pođe kartom { $card }, bliznakinjom okrenute karte, menja okrenutu kartu i ne okreće novu. Moraš da je uzmeš i na njeno mesto staviš kartu iz ruke.
       *[no] Ko pođe kartom { $card }, bliznakinjom okrenute karte, menja okrenutu kartu i ne okreće novu. { $name } mora da je uzme i na njeno mesto stavi kartu iz ruke.
    }
error-must-follow =
    { $you ->
        [yes] Moraš da odigraš { $jokers ->
                [yes] { $allowed } ili džokera
               *[no] { $allowed }
            }, a ne { $card }.
       *[no] { $name } mora da odigra { $jokers ->
                [yes] { $allowed } ili džokera
               *[no] { $allowed }
            }, a ne { $card }.
    }
error-must-follow-plain =
    { $you ->
        [yes] Traži se { $suit }, pa moraš da odgovoriš { $beat ->
                [yes] na boju kartom jačom od { $best }
               *[no] na boju
            }: { $allowed }, a ne { $card }.
       *[no] Traži se { $suit }, pa { $name } mora da odgovori { $beat ->
                [yes] na boju kartom jačom od { $best }
               *[no] na boju
            }: { $allowed }, a ne { $card }.
    }
error-must-beat =
    { $you ->
        [yes] Najjača karta je { $best }, a imaš jaču. Zato moraš da odigraš { $allowed }, a ne { $card }.
       *[no] Najjača karta je { $best }, a { $name } ima jaču. Zato mora da odigra { $allowed }, a ne { $card }.
    }

## Why a suit is to be followed in Flip-Switch

error-suit-led = Traži se { $suit }.
error-suit-after-clown = Posle Klovna boju određuje { $setting }: traži se { $suit }.
error-suit-left-bower = Boju određuje { $setting }, a to je levi bauer, pa se traži { $suit }.
error-suit-changed = Boju određuje { $setting }, a ta karta se od promene aduta računa kao { $suit }.
error-suit-untrumped = I dalje se traži { $suit }, iako više nije adut.
error-left-bower-follows = Adut je { $trump }, pa je { $owned } levi bauer i računa se kao { $trump }.
error-left-bower-leaves = { $owned } je levi bauer, pa se računa kao { $trump }, a ne kao { $suit }.

## Deals and matches

error-no-such-seat = Mesto „{ $typed }“ ne postoji. Mesta su označena brojevima od 0 do { $most }.
error-not-a-deal = Ovde je potrebno deljenje, a ne „{ $typed }“. Napravi ga pomoću new_deal ili load; partija svoje deljenje drži u .deal.
error-match-over = Partija je završena, pa nema sledećeg deljenja. Počni novu partiju.
error-deal-not-over = Ovo deljenje nije završeno. Odigraj ga do kraja pre sledećeg.
error-match-deal-misfit = Deljenje { $number } se ne uklapa u ovu partiju. Svako deljenje mora imati istu igru, iste igrače i bodovanje, i doći posle završenog deljenja kojim partija nije okončana.
error-match-too-long = Partija sme da ima najviše { $limit } deljenja. Proveri da li je to prava datoteka.
error-move-unnamed-card = Ovaj potez koristi kartu { $card }, koja nije navedena ni u hands ni u stock. Dodaj je u ruku iz koje se igra.
error-no-fill = Ruke ne mogu da se dopune tako da potez „{ $move }“ bude dozvoljen: igraču bi ostala karta koju mora da odigra ({ $cards }). Navedi više njegovih karata ili promeni potez.
error-hand-too-long = Broj karata u ovoj ruci je { $count }, a sme da bude najviše { $limit }. Ukloni višak.
error-stock-too-long = Broj karata u talonu je { $count }, a posle deljenja ostaje samo { $limit }. Ukloni višak.
error-seats-differ = Broj igrača je { $players }, a broj stavki u ovoj listi { $count }. Navedi po jednu za svakog igrača.
error-player-count = { $game } se igra sa { $least } do { $most } igrača, a ovde ih ima { $count }. Dodaj ili ukloni igrača.
error-flipswitch-only = „{ $key }“ važi samo za Flip-svič juker. Izostavi to za igru Tikkipokka.

## Keys and values

error-choice-unknown = „{ $typed }“ nije među mogućnostima. Izaberi jedno od ovoga: { $choices }.
error-number-range = „{ $typed }“ ovde ne odgovara. Navedi ceo broj od { $least } do { $most }.
error-not-a-list = Ovde je potrebna lista, a ne „{ $typed }“. Stavi stavke u uglaste zagrade i razdvoj ih zarezima.
error-not-a-table = Ovde je potrebna tabela, a ne „{ $typed }“. Napiši je kao redove oblika ključ = vrednost.
error-not-text = Ovde je potreban tekst, a ne „{ $typed }“. Stavi ga u ravne navodnike.
error-name-too-long = Ime sme da ima najviše { $limit } znakova. Skrati ga.
error-name-unprintable = Ime „{ $typed }“ sadrži prelom reda ili drugi znak koji ne može da se prikaže. Otkucaj ga ponovo u jednom redu.
error-key-misspelt = Ključ „{ $typed }“ ne postoji. Da li misliš na „{ $meant }“?
error-key-unknown = Ključ „{ $typed }“ ne postoji. Ukloni ga ili upotrebi jedan od ovih: { $choices }.
error-key-missing = Ključ „{ $key }“ nedostaje ili je prazan. Dodaj ga, sa vrednošću.
error-key-under-rules = „{ $key }“ stoji ispod naslova tabele rules, pa se čita kao kućno pravilo. Premesti ga iznad tog naslova.
error-key-too-low = „{ $key }“ stoji ispod naslova [{ $table }], pa se čita kao deo te tabele. Premesti ga iznad prvog naslova.
error-key-twice = Ovaj ključ je naveden dvaput. Ukloni jedan od ta dva.
error-empty = Ovo je prazno. Proveri da li je sačuvano ili kopirano u celini.

## Files and links

error-wrong-kind = Ovo je { $found }, a ovde se očekuje { $wanted }. Izaberi drugu datoteku ili link.
error-kind =
    { $kind ->
        [lesson] lekcija
        [match] partija
        [progress] sačuvani napredak
       *[deal] deljenje
    }
error-format-newer = Ovo je zapisano u formatu { $found }, a ovaj Trick Tutor čita najviše format { $newest }. Ažuriraj Trick Tutor da bi se otvorilo.
error-too-large = Ovo prelazi ograničenje od { $megabytes } MB. Proveri da li je to prava datoteka ili link.
error-too-many = Najveći broj karata ili poteza u listi je { $limit }. Proveri šta je ovde nalepljeno.
error-too-deep = Liste i tabele su ugnežđene dublje od ograničenja (broj nivoa: { $limit }). Potraži zagradu viška.
error-not-utf8 = Ovo nije tekst koji može da se pročita. Sačuvaj ga kao običan tekst u kodiranju UTF-8.
error-not-toml = Ovo ne može da se pročita kao TOML. Piši ključ = "vrednost" i proveri da li fali navodnik, zarez ili zagrada.
error-file-missing = Ta datoteka ne postoji. Proveri ime i fasciklu.
error-file-unreadable = Datoteka ne može da se pročita ({ $reason }). Proveri da li je to datoteka i da li smeš da je otvoriš.
error-file-unwritable = Datoteka ne može da se sačuva ({ $reason }) i ništa nije promenjeno. Probaj drugu fasciklu ili ime.
error-link-damaged = Ovaj link je oštećen ili skraćen. Kopiraj ga ponovo u celini ili zatraži datoteku.
error-not-json = Sačuvani podaci su oštećeni i ne mogu da se pročitaju.
