# What the server shows before the app is there.

busy-title = Kaikki pöydät ovat varattuja
busy-text = Pidä tämä sivu auki. Pääset pöytään heti, kun joku lähtee, ja edistymisesi on tallessa.
busy-loading = Kortteja sekoitetaan…
busy-no-script = Ota JavaScript käyttöön selaimessasi, jotta voit pelata.
