## Where the mistake is

error-at = { $place }: { $message }
error-at-line = red { $number }
error-at-step = korak { $number }
error-at-entry = stavka { $number }
error-at-word = karta { $number }

## Cards and moves that cannot be read

error-card-unknown = „{ $typed }“ nije karta. Napiši rang pa boju, na primer AS, 10H ili J♦, ili napiši BENI ili KLOVN.
error-card-number = „{ $typed }“ nije karta: kec i slike pišu se slovima A, K, Q i J. Da li misliš na { $meant }?
error-curly-quotes = Tipografski navodnici ovde ne mogu da se pročitaju. U datoteci koristi ravne (").
error-not-cards = Ovde su potrebne karte, a ne „{ $typed }“. Napiši ih kao tekst, na primer "AS 10H JD".
error-move-unknown = „{ $typed }“ nije potez. Napiši jednu kartu (AS) ili { $examples } ili { $last }.
error-card-not-in-deck =
    { $jokers ->
        [yes] Karte { $card } nema u špilu za igru { $game }: u njemu su samo { $ranks } i džokeri. Izaberi drugu kartu.
       *[no] Karte { $card } nema u špilu za igru { $game }: u njemu su samo { $ranks }. Izaberi drugu kartu.
    }
error-joker-not-in-deck = Karte { $card } nema u špilu za igru { $game }: u njemu nema džokera. Izaberi drugu kartu.
error-card-cyrillic = U „{ $typed }“ je ćirilično С, koje izgleda kao C za tref, a čita se kao S za pik. Napiši { $clubs } ili { $spades } latinicom, ili upotrebi ♣ ili ♠.
error-card-several = „{ $typed }“ nije jedna karta, nego više njih. Ovde navedi samo jednu.
error-card-too-often =
    { $copies ->
        [1] Karta { $card } se pojavljuje previše puta: u špilu je samo jedna. Zameni jednu drugom kartom.
       *[other] Karta { $card } se pojavljuje previše puta: u špilu su samo dve. Zameni jednu drugom kartom.
    }

## Moves that the rules forbid

error-deal-over = Deljenje je završeno, pa potez „{ $move }“ nije moguć. Vrati potez ili počni novo deljenje.
error-not-held =
    { $you ->
        [yes] Na potezu si, a nemaš kartu { $card }. Izaberi neku od karata iz te ruke.
       *[no] Na potezu je { $name }, a nema kartu { $card }. Izaberi neku od karata iz te ruke.
    }
error-shown-later = Karta { $card } je tada bila u toj ruci: pojavljuje se kasnije, u potezu { $number }.

## Deals and matches

error-no-such-seat = Mesto „{ $typed }“ ne postoji. Mesta su označena brojevima od 0 do { $most }.
error-not-a-deal = Ovde je potrebno deljenje, a ne „{ $typed }“. Napravi ga pomoću new_deal ili load; partija svoje deljenje drži u .deal.
error-match-over = Partija je završena, pa nema sledećeg deljenja. Počni novu partiju.
error-deal-not-over = Ovo deljenje nije završeno. Odigraj ga do kraja pre sledećeg.
error-match-deal-misfit = Deljenje { $number } se ne uklapa u ovu partiju. Svako deljenje mora imati istu igru, iste igrače i bodovanje, i doći posle završenog deljenja kojim partija nije okončana.
error-match-too-long = Partija sme da ima najviše { $limit } deljenja. Proveri da li je to prava datoteka.
error-move-unnamed-card = Ovaj potez koristi kartu { $card }, koja nije navedena ni u hands ni u stock. Dodaj je u ruku iz koje se igra.
error-no-fill = Ruke ne mogu da se dopune tako da potez „{ $move }“ bude dozvoljen: igraču bi ostala karta koju mora da odigra ({ $cards }). Navedi više njegovih karata ili promeni potez.
error-not-in-game = „{ $key }“ se ne koristi u igri { $game }. Izostavi to.
error-no-house-rules = Igra { $game } nema kućnih pravila. Izostavi „rules“.
error-too-many-shuffles = U previše deljenja ovde nedostaju karte od kojih zavise potezi, pa bi njihovo traženje predugo trajalo. Navedi talon (stock) svakog deljenja.
error-hand-too-long = Broj karata u ovoj ruci je { $count }, a sme da bude najviše { $limit }. Ukloni višak.
error-stock-too-long = Broj karata u talonu je { $count }, a posle deljenja ostaje samo { $limit }. Ukloni višak.
error-seats-differ = Broj igrača je { $players }, a broj stavki u ovoj listi { $count }. Navedi po jednu za svakog igrača.
error-player-count = { $game } se igra sa { $least } do { $most } igrača, a ovde ih ima { $count }. Dodaj ili ukloni igrača.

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
        [class] izveštaj za razred
       *[deal] deljenje
    }
error-format-newer = Ovo je zapisano u formatu { $found }, a ovaj Trick Tutor čita najviše format { $newest }. Ažuriraj Trick Tutor da bi se otvorilo.
error-too-large = Ovo prelazi ograničenje od { $megabytes } MB. Proveri da li je to prava datoteka ili link.
error-too-many = Najveći broj karata ili poteza u listi je { $limit }. Proveri šta je ovde nalepljeno.
error-too-deep = Liste i tabele su ugnežđene dublje od ograničenja (broj nivoa: { $limit }). Potraži zagradu viška.
error-not-utf8 = Ovo nije tekst koji može da se pročita. Sačuvaj ga kao običan tekst u kodiranju UTF-8.
error-not-toml = Ovo ne može da se pročita kao TOML. Piši ključ = "vrednost" i proveri da li fali navodnik, zarez ili zagrada.
error-not-a-path = Ovde je potrebno ime datoteke, a ne „{ $typed }“. Navedi ga kao tekst, na primer "deal.toml".
error-save-swapped = Prvo ide deljenje ili partija, pa ime datoteke: save(deal, path).
error-not-savable = Može da se sačuva samo deljenje, partija ili jedna lekcija, a ne „{ $typed }“.
error-would-not-load = Ništa nije sačuvano, jer datoteka ne bi mogla ponovo da se otvori. { $reason }
error-file-missing = Ta datoteka ne postoji. Proveri ime i fasciklu.
error-file-unreadable = Datoteka ne može da se pročita ({ $reason }). Proveri da li je to datoteka i da li smeš da je otvoriš.
error-file-archive = Ovo je arhiva. Raspakuj je, pa navedi datoteke ili fasciklu iz nje.
error-file-unwritable = Datoteka ne može da se sačuva ({ $reason }) i ništa nije promenjeno. Probaj drugu fasciklu ili ime.
error-link-damaged = Ovaj link je oštećen ili skraćen. Kopiraj ga ponovo u celini ili zatraži datoteku.
error-not-json = Sačuvani podaci su oštećeni i ne mogu da se pročitaju.
error-wrong-phase-play =
    { $you ->
        [yes] Potez „{ $move }“ sada nije moguć: treba da odigraš kartu.
       *[no] Potez „{ $move }“ sada nije moguć: { $name } treba da odigra kartu.
    }
