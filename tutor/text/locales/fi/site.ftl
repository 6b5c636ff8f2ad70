site-download = Osaa sovelluksesta ei saatu ladattua kokonaan. Tarkista verkkoyhteys; jos se toimii, sivuston tiedostot on siirrettävä palvelimelle uudelleen.
site-old = Tämä selain on liian vanha. Päivitä se tai käytä toista selainta.
site-start = Sovellus pysähtyi. Vapauta muistia sulkemalla muita välilehtiä. Edistymisesi on tallessa.
site-retry = Yritä uudelleen
site-keeping = Ei toimi vielä ilman verkkoa…
site-kept = Toimii nyt myös ilman verkkoa.
site-not-kept = Tallennus ilman verkkoa käytettäväksi ei onnistunut.
site-online-only = Tässä osoitteessa tai selaimessa sovellus toimii vain verkossa.
