stepper-opening-exchange = Vaihto
