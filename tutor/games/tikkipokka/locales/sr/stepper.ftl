stepper-opening-exchange = Zamena
