ui-brand = Trick Tutor
ui-language-name = Suomi
ui-language = Kieli
ui-sections = Osiot
ui-learn = Opi
ui-play = Pelaa
ui-deals = Jaot
ui-referee = Tuomari
ui-rules = Säännöt
ui-close = Sulje
ui-cancel = Peruuta
ui-back = Takaisin
ui-next = Seuraava
ui-hint = Vihje
ui-undo = Kumoa
ui-game = Peli
ui-players = Pelaajia
ui-house-rules = Kotisäännöt
ui-written = kirjoitettu sääntö
ui-ruling = tulkintamme
ui-rival = Toinen tulkinta
ui-open-rulebook = Katso sääntökirjasta
ui-open-editor = Avaa muokkaimessa
ui-explanation = Selitys
ui-fault = Ohjelmassa tapahtui virhe, joten toiminto jäi tekemättä. Pelisi on tallessa.
ui-lost = Yhteys katkesi. Pääset jatkamaan samasta kohdasta heti, kun palvelin vastaa.
ui-kernel-silent = Ydin ei vastaa. Se voi olla varattu; jos se on pysähtynyt, suorita tämä solu uudelleen.
ui-no-storage = Tämä selain ei salli tallentamista. Kaikki toimii, mutta unohtuu, kun poistut.
ui-error-no-page = Sivua ”{ $typed }” ei ole. Tarkista, että linkki kopioitui kokonaan.
ui-error-not-a-deal = ”{ $typed }” ei ole jako. Luo jako funktiolla tutor.new_deal tai tutor.load.
ui-stars =
    { $count ->
        [one] { $count } tähti kolmesta
       *[other] { $count } tähteä kolmesta
    }
ui-decimal-sign = ,
ui-error-not-kept = Tätä ei tallennettu, koska sitä ei voisi avata uudelleen. Aiemmin tallennettu säilyy. { $cause }
ui-error-opponents-differ = Luettelossa on { $count }, mutta muita paikkoja on { $seats }. Anna yksi jokaiselle paikalle tai yksi botti kaikille.
ui-error-bot-raised = Peli pysähtyi: paikan { $number } botti, { $bot }, aiheutti virheen. { $problem }
ui-error-bot-forbidden = Peli pysähtyi: paikan { $number } botti, { $bot }, vastasi kielletyllä siirrolla. { $cause }
ui-more = Lisää
ui-error-not-in-hand = Korttia { $card } ei voi valita: se ei ole kädessä, tai ei näin montaa kertaa.
ui-selected = valittu
ui-error-observer = Muistikirjan oma koodi aiheutti virheen. { $problem }
ui-error-match-given = Pelillä on omat sääntönsä, pelaajansa ja siemenlukunsa. Jätä ”{ $key }” pois.
