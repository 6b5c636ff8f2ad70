maker-goal-bid = valita varma lupaus
maker-goal-switch = valita paras käännetyn kortin vaihto
maker-count-minimum-bid = vähimmäislupaus
maker-error-bid-needs-shown = Kääntö voisi paljastaa näkymättömän kortin, joten lupausta ei voi arvioida. Näytä enemmän pakan kortteja tai poista käsistä jokerit ja kaksoset.
maker-error-no-score = Tämä tavoite tarvitsee pisteet. Valitse Kokoa-vaiheessa ”Lupaukset ja pisteet”.
