"""Write the rulebook as Markdown and SVG: `python -m tools.rulebook_pages docs/rules`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

import click

from tutor.art.pictures import rows_svg
from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.games.flipswitch.engine import events as flipswitch
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.rules import laid_out
from tutor.games.tikkipokka.engine import events as tikkipokka
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.registry import GAMES
from tutor.text import rulebook
from tutor.text.catalogue import LANGUAGES, say
from tutor.text.words import cards_text, game_name, seat_name, signed

Row: TypeAlias = tuple[str, Sequence[Card]]

COMMAND = "python -m tools.rulebook_pages docs/rules"
_LANGUAGE_NAMES = {"en": "English", "sr": "Srpski", "fi": "Suomi"}
_INDEX = f"""\
Every rule has an id, such as `flipswitch/bowers`, that explanations and lessons cite. A **written rule**
comes from the game's source text; a **ruling** is our decision where that text is silent. The app shows
the same rulebook, with examples to step through.

The Serbian and Finnish texts are model-written, and no native speaker has checked them.

## Sources and credit

Flip-Switch Euchre follows a Serbian description of the game, and Tikkipokka a Finnish one. Flip-Switch
seems to descend from Nathaniel Burgett's [Flip/Switch Double Deck
Euchre](https://www.pagat.com/invented/flipddeuchre.html), which supports our ruling on the Left Bower's
suit. That game differs in having a burn card, a dead hand and other numbers of players; on those points
we keep to the Serbian text.

## Changing these pages

This folder is generated. Edit `title.ftl`, `rule.ftl`, `glossary.ftl` and `summary.ftl` under
`tutor/text/locales/`, or the examples in `tutor/text/rulebook.toml`, and run `{COMMAND}`."""


def picture(game: str, id: str, lang: str) -> Sequence[Row]:
    """A rule's example as a still picture; no rows if the example is a table."""
    example = rulebook.example(game, id, lang)
    return list(_still(example.deal, example.move, id, lang)) if example.deal else example.rows


def _still(deal: Deal, move: int, id: str, lang: str) -> Iterator[Row]:
    assert isinstance(deal, FlipSwitchDeal | TikkipokkaDeal)
    now, before = deal.history()[move], deal.history()[max(0, move - 1)]
    events = now.events()
    bound = any(isinstance(event, flipswitch.Duty | tikkipokka.Duty) for event in events)

    def label(name: str, /, **values: str | int) -> str:
        return say(lang, f"rule-page-{name}", **values)

    match next(event for event in events if id in event.rules):
        case flipswitch.Scored(seat=seat, bid=bid, tricks=tricks, points=points) if isinstance(
            deal, FlipSwitchDeal
        ):
            won = zip(deal.tricks, deal.trick_winners, strict=True)
            cards = [play.card for trick, winner in won for play in trick if play.seat == seat == winner]
            yield label("scored", bid=bid, tricks=tricks, points=signed(points)), cards
        case flipswitch.Bid(seat=seat, tricks=bid) if isinstance(now, FlipSwitchDeal):
            yield label("turn-ups", count=1), [now.turn_up]
            yield label("bid", bid=bid), laid_out(now.hands[seat], now.turn_up.suit)
        case tikkipokka.Showdown(hands=hands, best=best, points=points):
            for seat, hand in enumerate(hands):
                yield label("best" if seat in best else "beaten", points=points), hand.cards
        case tikkipokka.Exchanged() if id == "order":
            for step in now.history()[1:]:
                drew = next(event for event in step.events() if isinstance(event, tikkipokka.Drew))
                yield label("draws", name=seat_name((), drew.seat, lang)), drew.drawn
        case flipswitch.Played() if id == "order" and isinstance(deal, FlipSwitchDeal):
            for plays in deal.tricks:
                yield label("leads", name=seat_name((), plays[0].seat, lang)), [play.card for play in plays]
        case event if before.phase == "exchange" and now.last_move:
            yield label("dealt"), before.hands[event.seat]
            yield label("kept"), now.last_move.cards
            yield label("exchanged"), now.hands[event.seat]
        case _ if before.phase == "exchange":
            yield from ((seat_name((), seat, lang), hand) for seat, hand in enumerate(now.hands))
        case event if bound and not isinstance(event, tikkipokka.TrickWon):
            yield from _turn_ups(before, len(before.tricks), lang)
            yield label("so-far"), [play.card for play in before.trick]
            yield label("hand"), before.hands[event.seat]
            yield label("allowed"), [legal.card for legal in before.legal_moves()]
        case _:
            number = len(before.tricks)
            trick, winner = deal.tricks[number], deal.trick_winners[number]
            yield from _turn_ups(deal, number, lang)
            yield label("trick"), [play.card for play in trick]
            taker = f"{label('winner')}: {seat_name((), winner, lang)}"
            yield taker, [play.card for play in trick if play.seat == winner]


def _turn_ups(deal: Deal, number: int, lang: str) -> Iterator[Row]:
    if isinstance(deal, FlipSwitchDeal):
        trick = (*deal.tricks, deal.trick)[number]
        cards = [trick[0].before, *(play.after for play in trick if play.effect in ("flip", "switch"))]
        yield say(lang, "rule-page-turn-ups", count=len(cards)), cards


def _table(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))


def _rule_blocks(game: str, id: str, lang: str) -> Iterator[str]:
    rule = rulebook.rule(game, id, lang)
    yield f'### <a id="{id}"></a>{rule.title}'
    yield f"*{say(lang, 'rule-page-written' if rule.written else 'rule-page-ruling')}* · `{game}/{id}`"
    yield rule.text
    if rows := picture(game, id, lang):
        described = "; ".join(f"{label}: {cards_text(cards, lang)}" for label, cards in rows)
        yield f"![{described}](pictures/{game}-{id}.svg)"
    else:
        yield _table(rulebook.example(game, id, lang).table)
    if rival := rule.rival:
        setting = f"`{rival.option} = {json.dumps(rival.value)}`"
        yield f"> **{say(lang, 'rule-page-rival')}** ({setting}). {rival.text}"


def _game_blocks(game: str, lang: str) -> Iterator[str]:
    yield f"# {game_name(game, lang)}"
    yield say(lang, "rule-page-intro")
    summary, glossary = say(lang, "rule-page-summary"), say(lang, "rule-page-glossary")
    yield f"[{summary}]({game}-summary.md) · [{glossary}](glossary.md)"
    for chapter in rulebook.chapters(game, lang):
        yield f"## {chapter.title}"
        for id in chapter.rules:
            yield from _rule_blocks(game, id, lang)


def _summary_blocks(game: str, lang: str) -> Iterator[str]:
    yield f"# {game_name(game, lang)}"
    for section in rulebook.summary(game, lang):
        yield f"**{section.heading}**"
        yield "\n".join(f"- {point}" for point in section.points)


def _glossary_blocks(lang: str) -> Iterator[str]:
    order = sorted(LANGUAGES, key=lambda its: its != lang)
    heading = [*(_LANGUAGE_NAMES.get(its, its) for its in order), say(lang, "rule-page-meaning")]
    rows = [[*(term.words[its] for its in order), term.meaning] for term in rulebook.glossary(lang)]
    yield f"# {say(lang, 'rule-page-glossary')}"
    yield _table([heading, *rows])


def _index_blocks() -> Iterator[str]:
    rows = [["Language", *(game_name(game, "en") for game in GAMES), "Terms"]]
    for lang in LANGUAGES:
        summary = say(lang, "rule-page-summary")
        games = [
            f"[{game_name(game, lang)}]({lang}/{game}.md) · [{summary}]({lang}/{game}-summary.md)"
            for game in GAMES
        ]
        glossary = f"[{say(lang, 'rule-page-glossary')}]({lang}/glossary.md)"
        rows.append([_LANGUAGE_NAMES.get(lang, lang), *games, glossary])
    yield from ("# The rules", _table(rows), _INDEX)


def files() -> dict[str, str]:
    """The text of every file, by its path in the folder."""
    pages, pictures = {"README.md": _index_blocks()}, {}
    for lang in LANGUAGES:
        pages[f"{lang}/glossary.md"] = _glossary_blocks(lang)
        for game in GAMES:
            pages[f"{lang}/{game}.md"] = _game_blocks(game, lang)
            pages[f"{lang}/{game}-summary.md"] = _summary_blocks(game, lang)
            for id in GAMES[game].rules:
                if rows := picture(game, id, lang):
                    pictures[f"{lang}/pictures/{game}-{id}.svg"] = rows_svg(rows) + "\n"
    return {path: "\n\n".join(blocks) + "\n" for path, blocks in pages.items()} | pictures


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Write the rulebook's pages and pictures into FOLDER."""
    for path, text in files().items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
