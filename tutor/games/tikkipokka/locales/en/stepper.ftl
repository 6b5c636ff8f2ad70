stepper-opening-exchange = Exchange
