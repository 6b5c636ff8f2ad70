"""Write the rulebook as Markdown and SVG: `python -m tools.rulebook_pages docs/rules`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from tutor.art.canvas import Picture
from tutor.art.pictures import picture, rows_picture
from tutor.registry import GAMES
from tutor.text import rulebook
from tutor.text.catalogue import LANGUAGES, say
from tutor.text.words import game_name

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

This folder is generated. Edit `title.ftl`, `rule.ftl` or `summary.ftl` in a game's `locales/`, the
examples in its `rulebook.toml`, or `glossary.ftl` under `tutor/text/locales/`, and run
 `{COMMAND}`."""


def example_picture(game: str, id: str, lang: str) -> Picture | None:
    """A rule's example as a still; None if it is a table of figures."""
    example = rulebook.example(game, id, lang)
    if example.deal is None:
        return rows_picture(example.rows, lang) if example.rows else None
    now, *later = example.deal.history()[example.move :]
    # A rule that binds a hand shows best while the hand is there; any other, once its trick is whole.
    if not any(event.secret for event in now.events()) and now.trick:
        now = next((deal for deal in later if not deal.trick), now)
    return picture(now, lang=lang)


def _table(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))


def _rule_blocks(game: str, id: str, lang: str) -> Iterator[str]:
    rule = rulebook.rule(game, id, lang)
    yield f'### <a id="{id}"></a>{rule.title}'
    yield f"*{say(lang, 'rule-page-written' if rule.written else 'rule-page-ruling')}* · `{game}/{id}`"
    yield rule.text
    if still := example_picture(game, id, lang):
        yield f"![{still.title}](pictures/{game}-{id}.svg)"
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
                if still := example_picture(game, id, lang):
                    pictures[f"{lang}/pictures/{game}-{id}.svg"] = still.svg + "\n"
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
