"""A solved level is explained from its own rule, and from the moment at which that rule acted."""

from tutor.core.deal import Deal
from tutor.core.events import Event
from tutor.teaching.goals.parts import Goals
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.task import Reason


def own_rule_first(question: Question, end: Deal, reasons: tuple[Reason, ...]) -> tuple[Reason, ...]:
    """`reasons`, led by the cause among them or among the events since the level opened."""
    goals = Goals.of(question.game)
    learner = question.seat

    def may_tell(event: Event) -> bool:
        return (question.open or not event.secret or event.seat == learner) and event.matters_to(learner)

    moves = [
        list(filter(may_tell, deal.events())) for deal in end.history()[len(question.opening.moves) + 1 :]
    ]
    for rule in question.rules:
        turns = next(filter(None, (goals.turning_point(rule, events) for events in moves[::-1])), [])
        stated = [reason for reason in reasons if rule in reason.rules]
        acted = [event for events in moves for event in events if rule in event.rules]
        acted.sort(key=lambda event: event.seat != learner)
        if turns and all(turn in reasons for turn in turns):
            return reasons  # they are in the order in which they happened
        if stated and not isinstance(stated[0], Event):
            turns = turns[:1]  # the phrase says what came of it
        if cause := turns or stated[:1] or acted[:1]:
            return (*cause, *(reason for reason in reasons if reason not in cause))
    return reasons
