tiny-dealt = Cards each: { $count }.
tiny-wagered = { $name } wagers { $points }.
tiny-played = { $name } plays { $card }.
tiny-taken = { $name } takes the trick with { $card }.
