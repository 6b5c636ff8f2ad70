learn-about-flipswitch = Lupaa, montako tikkiä otat, ja pidä sanasi, vaikka valtti vaihtuu kesken tikin. 2–7 pelaajalle.
