stepper-title = Step through the deal
stepper-first = First move
stepper-last = Last move
stepper-autoplay = Autoplay
stepper-move = Move
stepper-place = Move { $number } of { $count }
stepper-open-hands = Open hands
