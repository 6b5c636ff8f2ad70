table-drew = vaihto { $count }
table-exchanging = Vaihto
table-trophy = voitti tikin
table-gold = osa voittavaa yhdistelmää
table-tikki-points = tikki +{ $points }
table-showdown = Kortit ja pisteet
