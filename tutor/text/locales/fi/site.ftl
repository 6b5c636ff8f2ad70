site-download = Osaa sovelluksesta ei saatu ladattua. Tarkista verkkoyhteys.
site-old = Tämä selain on liian vanha. Päivitä se tai käytä toista selainta.
site-start = Sovellus pysähtyi. Vapauta muistia sulkemalla muita välilehtiä. Edistymisesi on tallessa.
site-retry = Yritä uudelleen
