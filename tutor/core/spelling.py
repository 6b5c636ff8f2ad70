"""Cards as people type them, turned into the notation."""

import re
import unicodedata

CURLY_QUOTES = "“”„‟‘’‚‛«»‹›"
JOKERS = {
    **dict.fromkeys(("BENNY", "BENI", "БЕНИ"), "BENNY"),
    **dict.fromkeys(("CLOWN", "KLOVN", "KLOVNI", "КЛОВН"), "CLOWN"),
}
EITHER_JOKER = ("JOKER", "JOKERI", "DŽOKER", "DZOKER", "ЏОКЕР", "ЈОКЕР")
CYRILLIC_ES = "С"  # it looks like the Latin C and is read as S, so as a suit it has two readings

# Emoji selectors, soft hyphens, marks of direction or of no width, and a stray BOM come with pasted text.
_INVISIBLE = re.compile("[\u00ad\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SIGNS = str.maketrans("♤♡❤♢♧", "♠♥♥♦♣")
_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
# Cyrillic letters that look like ours, those that Serbian reads as H, D and C, and Greek look-alikes.
_LATIN = str.maketrans("АВЕЅІЈКНОТУԚԜ" + "ХДЦ" + "ΑΒΕΗΙΚΝΟΤΥ", "ABESIJKHOTYQW" + "HDC" + "ABEHIKNOTY")

_DASH = "[-‐-―−]"
_SEPARATOR = re.compile(
    rf"""[\s,;:/|\\&+·•、()\[\]{{}}<>"'`´″′{CURLY_QUOTES}]
    | (?<=\S){_DASH} | {_DASH}(?!\d)  # but not the sign of a number
    | (?<=[^\d.\s])\.(?=[^.\s])  # a full stop with no space after it, but not a decimal point""",
    re.VERBOSE,
)
_AROUND = ".!?*_"  # alone, "?" or "..." may stand for an unknown card, and so is not dropped
_RANK = "(?:10|[2-9TJQKA])"
_JOKER = "BENNY|BENI|CLOWN|KLOVNI|KLOVN"
# Cards that run together put the rank first or the sign first. With a sign, several ranks may share it.
_GROUPS = (
    re.compile(rf"(?P<joker>{_JOKER})|(?P<ranks>{_RANK}(?=[SHDC])|{_RANK}++(?=[♠♥♦♣]))(?P<suit>.)"),
    re.compile(rf"(?P<joker>{_JOKER})|(?P<suit>[♠♥♦♣])(?P<ranks>(?:(?!{_JOKER}){_RANK})++)"),
)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def words(text: str) -> list[str]:
    """Split typed text at spaces of any kind, commas and semicolons."""
    return re.findall(r"[^\s,;]+", _tidy(text))


def latin(word: str) -> str:
    """In capitals, with the Latin letter for each that has one reading."""
    return word.upper().translate(_SIGNS).translate(_LATIN)


def card_words(text: str) -> list[str]:
    """The words of a text without its punctuation: each card in notation, and anything else as typed."""
    typed = [
        word.strip(_AROUND) or word for word in _SEPARATOR.split(_tidy(text)) if word not in ("", ".", "!")
    ]
    found, place = [], 0
    while place < len(typed):
        word, following = typed[place], "".join(typed[place + 1 : place + 2])
        names = card_names(word)
        if not names and (_is_sign(word) or _is_sign(following)) and (names := card_names(word + following)):
            place += 1  # a sign set apart from its rank
        found += names or [word]
        place += 1
    return found


def _is_sign(word: str) -> bool:
    return word.translate(_SIGNS) in ("♠", "♥", "♦", "♣")


def card_names(word: str) -> list[str]:
    """The notation of the cards in one word; none unless it has exactly one reading."""
    if joker := JOKERS.get(word.upper()):
        return [joker]
    word = latin(word)
    if CYRILLIC_ES in word:
        clubs, spades = (card_names(word.replace(CYRILLIC_ES, letter)) for letter in "CS")
        return [] if clubs and spades else clubs or spades
    for pattern in _GROUPS:
        names, place = [], 0
        while group := pattern.match(word, place):
            names += _names_in(group)
            place = group.end()
        if place == len(word):
            return names
    return []


def _names_in(group: re.Match[str]) -> list[str]:
    if group["joker"]:
        return [JOKERS[group["joker"]]]
    suit = group["suit"].translate(_SUIT_LETTERS)
    return [rank.replace("T", "10") + suit for rank in re.findall(_RANK, group["ranks"])]
