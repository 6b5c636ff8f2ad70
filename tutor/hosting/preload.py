"""Imported once, by the process that every kernel is forked from.

Whatever is loaded here is ready at once in each kernel, and its memory is shared between them. So a
module that the app imports must not keep a thread or a random generator: all visitors would get its copy.
"""

import gc
from contextlib import suppress

from tutor.hosting import kernel
from tutor.text import catalogue


def _open_the_app() -> None:
    from ipywidgets import Widget

    from tutor.widgets import App

    try:
        App()
    finally:
        Widget.close_all()


def _read_the_texts() -> None:
    from tutor.teaching.course import built_in
    from tutor.text import rulebook
    from tutor.ui.screens.stage import served_stages

    for lang in catalogue.LANGUAGES:
        catalogue.preload(lang)
    rulebook.glossary()
    built_in()
    served_stages()


def _wake_the_bots() -> None:
    """The computer players' lookup tables are built by their first decisions."""
    import tutor
    from tutor.registry import GAMES

    expert = tutor.new_bot("expert", seed=0)
    for game in GAMES:
        deal = tutor.new_deal(game, players=4, seed=0)
        deal.play(expert.choose(deal.view(deal.turn or 0)))
    tutor.draw_odds("AS KS QS JS 2D")


kernel.load()
with suppress(Exception):  # the first real kernel meets the same error, and reports it
    _open_the_app()
    _read_the_texts()
    _wake_the_bots()
gc.collect()
gc.freeze()  # or each kernel's collector would write to, and so copy, every shared page
