learn-about-flipswitch = Lupaa, montako tikkiä otat, ja pidä sanasi, vaikka valtti vaihtuu kesken tikin. 2–7 pelaajalle.
learn-known-flipswitch =
    Jakaminen ja lupaukset
    Maan tunnustaminen, valtit ja bowerit
    Benny, Klovni, käännöt ja vaihdot
    Jaon pisteet ja pelin päättyminen
