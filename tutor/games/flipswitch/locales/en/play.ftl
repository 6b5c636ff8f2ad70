play-aim-flipswitch = Take exactly as many tricks as you bid. A match ends at 100 or −100.
play-likely-tricks = The chance of each number of tricks when you play for { $bid }, %
