stepper-opening-bid = Bids
