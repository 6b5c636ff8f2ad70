learn-about-flipswitch = Prognoziraj koliko ćeš štihova odneti, pa održi reč dok se adut menja i usred štiha. Za 2 do 7 igrača.
