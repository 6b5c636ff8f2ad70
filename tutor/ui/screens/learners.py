"""Taking turns on one device. None of it shows until someone comes to hand in."""

from collections.abc import Callable
from functools import partial

from tutor.teaching.progress import Progress, name_key
from tutor.text.words import isolated
from tutor.ui import stored_progress
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.visit import Dialog, Visit


def tally(visit: Visit, progress: Progress) -> str:
    return visit.say("learn-tally", levels=len(progress.stars), stars=sum(progress.stars.values()))


def learner_name(visit: Visit, progress: Progress) -> str:
    return isolated(progress.name) or visit.say("class-no-name-yet")


def _option(key: str, title: str, about: str, run: Callable[[], object]) -> Node:
    return button([h("strong", title), h("span", about)], key, run, "option")


def whose_turn(visit: Visit, *, handing_in: bool = False) -> Node | None:
    """A line that says whose progress this is, with the way to another's."""
    learners = stored_progress.learners(visit)
    if not (learners.current.name or learners.others or (handing_in and learners.current.work)):
        return None
    choose = partial(visit.show, Dialog(partial(_all, visit)))
    whose = h("span", visit.say("class-learner", name=learner_name(visit, learners.current)))
    return h("div.whose-turn", whose, button(visit.say("class-not-you"), "not-you", choose, "small"))


def _all(visit: Visit) -> tuple[str, Child]:
    def turn_to(key: str | None) -> None:
        stored_progress.turn_to(visit, key)
        visit.show(None)

    options = [
        _option(f"learner:{key}", learner_name(visit, its), tally(visit, its), partial(turn_to, key))
        for key, its in stored_progress.learners(visit).others.items()
    ]
    new = _option("someone-new", visit.say("class-new"), visit.say("class-new-about"), partial(turn_to, None))
    return visit.say("class-who"), [options, new]


def _matching(visit: Visit, given: Progress) -> dict[str, Progress]:
    """The device's other learners whom a name or a file may stand for."""
    return {
        key: its
        for key, its in stored_progress.learners(visit).others.items()
        if its.shares_id(given) or (given.name and name_key(its.name) == name_key(given.name))
    }


def may_be_another(visit: Visit, given: Progress) -> bool:
    """Whether a typed name, or an imported file, may be of someone else than the present learner."""
    mine = stored_progress.progress(visit)
    if mine.shares_id(given):
        return False
    if mine.name and given.name:
        return name_key(mine.name) != name_key(given.name) or bool(mine.ids and given.ids)
    return bool(_matching(visit, given) or (given.name and given.work and not given.holds(mine)))


def who_is_it(
    visit: Visit, given: Progress, take: Callable[[Progress], Progress], done: Callable[[], object], same: str
) -> Node:
    """Asks whose record `take` is to change. `same` is the message that says what it does to this one."""
    mine, name = stored_progress.progress(visit), learner_name(visit, given)

    def another(key: str | None) -> None:
        stored_progress.turn_to(visit, key, take)
        done()

    def stay() -> None:
        stored_progress.update(visit, take)
        done()

    returning = [
        _option(
            f"learner:{key}",
            visit.say("class-back", name=learner_name(visit, its)),
            tally(visit, its),
            partial(another, key),
        )
        for key, its in _matching(visit, given).items()
    ]
    return h(
        "div.note.stack",
        h("p", visit.say("class-ask", held=learner_name(visit, mine), name=name), role="status"),
        returning,
        _option("someone-new", visit.say("class-new"), visit.say("class-new-about"), partial(another, None)),
        _option("same-learner", visit.say("class-same"), visit.say(same, name=name), stay),
    )
