stepper-opening-bid = Prognoze
