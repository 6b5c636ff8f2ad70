from tests.tiny import Played, Wagered
from tutor.core.events import Dealt, TrickTaken
from tutor.text.narration import Narration


class TinyNarration(Narration):
    def sentences(self, event, voice, before, after):
        match event:
            case Dealt():
                yield voice.say("tiny-dealt", count=event.hand_size)
            case Wagered():
                yield voice.say("tiny-wagered", event.seat, points=event.points)
            case Played():
                yield voice.say("tiny-played", event.seat, card=event.card)
            case TrickTaken():
                yield voice.say("tiny-taken", event.seat, card=event.card)
