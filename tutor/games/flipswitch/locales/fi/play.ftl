play-aim-flipswitch = Voita täsmälleen niin monta tikkiä kuin lupaat. Peli päättyy 100 tai −100 pisteeseen.
play-likely-tricks = Kunkin tikkimäärän todennäköisyys lupauksella { $bid }, %
