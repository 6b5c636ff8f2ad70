stepper-opening-bid = Lupaukset
