play-aim-flipswitch = Odnesi tačno onoliko štihova koliko prognoziraš. Partija traje do 100 ili −100.
play-likely-tricks = Verovatnoća svakog broja štihova kad igraš na { $bid }, %
