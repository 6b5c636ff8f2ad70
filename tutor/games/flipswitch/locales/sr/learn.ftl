learn-about-flipswitch = Prognoziraj koliko ćeš štihova odneti, pa održi reč dok se adut menja i usred štiha. Za 2 do 7 igrača.
learn-known-flipswitch =
    Deljenje i prognoze
    Odgovaranje na boju, aduti i baueri
    Beni, Klovn, okretanja i zamene
    Bodovanje deljenja i kraj partije
