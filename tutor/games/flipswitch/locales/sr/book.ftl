book-about-flipswitch = Prognoziraj štihove dok se adut stalno menja. 2–7 igrača.
book-credit-flipswitch = Ova pravila prate srpski opis igre. Igra po svemu sudeći potiče od igre Flip/Switch Double Deck Euchre, čiji je autor Nathaniel Burgett (pagat.com/invented/flipddeuchre.html); u njoj postoje i spaljena karta, mrtva ruka i drugačiji broj igrača.
