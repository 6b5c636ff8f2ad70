play-aim-tikkipokka = Boduju se poslednji štih i najbolja poker ruka. Partija traje do 15.
play-all-keeps = Izgledi za sva 32 izbora
play-all-keeps-about = Procenti su tačni: obuhvataju svako moguće izvlačenje. Očekivani bodovi su procena i uključuju poslednji štih.
play-keep-nothing = ništa
