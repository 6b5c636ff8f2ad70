stepper-title = Jako siirto siirrolta
stepper-first = Alkuun
stepper-last = Loppuun
stepper-autoplay = Toista
stepper-move = Siirto
stepper-place = Siirto { $number } / { $count }
stepper-open-hands = Avoimet kädet
