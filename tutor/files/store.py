"""Load and save deals and matches."""

from typing import Any

from tutor.core.cards import shorten
from tutor.core.deal import Deal
from tutor.core.errors import NotationError, TutorError, at
from tutor.core.match import Match
from tutor.files import deals, documents, fields, matches, scripts
from tutor.files.documents import PathLike

LESSON_FORMAT = 2


def deal_in(record: dict[str, Any]) -> Deal:
    """The deal of a deal record or a lesson, or the current deal of a match."""
    kind = fields.kind_of(record, "deal", "lesson", "match")
    if kind == "match":
        return matches.from_record(record).deal
    if kind == "deal":
        return deals.from_record(record)
    fields.check_format(record, LESSON_FORMAT)
    if (deal := fields.peek(record, "deal")) is None:
        raise NotationError("key-missing", key="deal")
    if (steps := fields.peek(record, "steps")) is not None:
        return scripts.scripted_deal(deal, scripts.moves_by_step(steps))
    with at(key="deal"):
        return deals.from_record(deal)


def loads(text: str) -> Deal:
    with documents.locating(text):
        return deal_in(documents.parse(text))


def dumps(deal: Deal | Match) -> str:
    return documents.dumps(matches.to_record(deal) if isinstance(deal, Match) else deals.to_record(deal))


def load(path: PathLike) -> Deal:
    """Read a deal from a file.

    Args:
        path: A deal file, a lesson, which gives its deal, or a match, which gives its current one.

    Returns:
        The `Deal` after the file's moves.

    Example:
        >>> save(new_deal("tikkipokka", players=2, seed=1), "deal.toml")
        >>> load("deal.toml").players
        2
    """
    with at(file=documents.file_name(path)):
        return loads(documents.read_file(path))


def load_match(path: PathLike) -> Match:
    """Read a match from a file.

    Args:
        path: A file that `save` wrote for a match.

    Returns:
        The `Match` as it stood.

    Example:
        >>> save(new_match("tikkipokka", players=2), "match.toml")
        >>> load_match("match.toml").totals
        (0, 0)
    """
    with at(file=documents.file_name(path)):
        return matches.from_record(documents.parse(documents.read_file(path)))


def save(deal: Deal | Match, path: PathLike) -> None:
    """Write a deal or a match, once it is known to load again."""
    if not isinstance(deal, Deal | Match):
        raise TutorError(
            "save-swapped" if isinstance(path, Deal | Match) else "not-savable", typed=shorten(deal)
        )
    with at(file=(name := documents.file_name(path))):
        text = dumps(deal)
        try:
            loads(text)
        except TutorError as error:
            raise TutorError("would-not-load", reason=error.without()) from None  # nobody sees that text
        documents.write_file(name, text)
