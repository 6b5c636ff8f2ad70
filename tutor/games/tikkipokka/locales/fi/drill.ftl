drill-keep-title = Mitä jää käteen?
drill-keep-prompt = Ajattele tällä kertaa vain pokerikättä, älä tikkiä.
drill-best-hand-title = Kortit pöytään
drill-best-hand-prompt = Kukaan ei vaihtanut kortteja. Lue jokainen käsi ennen kuin valitset.
drill-poker-points-title = Paljonko siitä saa?
drill-poker-points-prompt = Vaihto on ohi, ja nämä viisi korttia ovat sinun.
