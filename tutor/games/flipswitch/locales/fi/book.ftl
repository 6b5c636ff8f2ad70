book-about-flipswitch = Lupaa tikkisi, vaikka valtti vaihtuu. 2–7 pelaajaa.
book-credit-flipswitch = Säännöt noudattavat pelin serbiankielistä kuvausta. Pelin esikuva näyttää olevan Nathaniel Burgettin Flip/Switch Double Deck Euchre (pagat.com/invented/flipddeuchre.html), jossa on lisäksi poltettu kortti, kuollut käsi ja eri pelaajamäärät.
