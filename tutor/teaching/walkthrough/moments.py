"""A script as the row of moments that a learner steps through."""

from dataclasses import dataclass, replace

from tutor.core.deal import Deal
from tutor.teaching.lesson import Lesson, Text
from tutor.teaching.texts import NO_WORDS


@dataclass(frozen=True, slots=True)
class Moment:
    """One position, with the author's words and marks. A position may have several moments."""

    deal: Deal
    explains: bool = True  # the move that led here; at a stop, only once it is answered
    say: Text = NO_WORDS
    marks: tuple[str, ...] = ()
    stop: int | None = None  # the index of the step that asks here


def moments_of(lesson: Lesson) -> list[Moment]:
    history = lesson.deal.history()
    if not lesson.steps:
        notes = dict(lesson.notes)
        return [Moment(deal, say=notes.get(number, NO_WORDS)) for number, deal in enumerate(history)]
    moments = [Moment(history[0])]
    made = 0
    for index, step in enumerate(lesson.steps):
        deal = history[made]
        if step.looks_back and made:
            _ask_before_explaining(moments, index)
        elif step.ask:
            moments.append(Moment(deal, explains=False, stop=index))
        elif not step.moves and (step.say or step.marks):
            moments.append(Moment(deal, explains=False, say=step.say, marks=step.marks))
        if step.moves:
            moments += [Moment(later) for later in history[made + 1 : made + 1 + len(step.moves)]]
            moments[-1] = replace(moments[-1], say=step.say, marks=step.marks)
            made += len(step.moves)
    return moments


def _ask_before_explaining(moments: list[Moment], stop: int) -> None:
    """Add a stop about the move just made, whose explanation would answer it and so has to wait."""
    deal = moments[-1].deal
    for place, moment in enumerate(moments):
        if moment.deal is deal:
            moments[place] = replace(moment, explains=False)
    if moments[-1].stop is None:
        moments[-1] = replace(moments[-1], explains=True, stop=stop)
    else:
        moments.append(Moment(deal, stop=stop))
