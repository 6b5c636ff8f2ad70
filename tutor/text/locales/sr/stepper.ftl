stepper-title = Deljenje korak po korak
stepper-first = Na početak
stepper-last = Na kraj
stepper-autoplay = Pusti
stepper-move = Potez
stepper-place = Potez { $number } od { $count }
stepper-open-hands = Otvorene karte
