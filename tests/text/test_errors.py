import ast
import re
from pathlib import Path

import pytest

import tutor
from tests.support.catalogues import variables
from tests.support.worked import random_deal
from tutor.core.errors import at
from tutor.games.flipswitch.engine.moves import FLIP, bid
from tutor.games.tikkipokka.engine.moves import keep
from tutor.text import LANGUAGES
from tutor.text.catalogue import LOCALES
from tutor.text.errors import describe, message_id
from tutor.text.words import rule_title

RAISERS = {"TutorError", "NotationError", "IllegalMove", "refuse"}
# What `describe` and `refuse` add to an error's own values.
ADDED = {"you", "name", "move", "card", "allowed", "best", "suit", "beat", "jokers"}
PHASES = ["-play", "-bid", "-switch", "-exchange"]


def raised_codes():
    """Each code in the source, with the names of its values where they are written out."""
    yield from ((f"referee:{how}-due", {"number", "card"}) for how in ("first", "flip", "place"))
    for path in sorted(Path(tutor.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[code, *_]) if (
                    name in RAISERS
                ):
                    given = {keyword.arg for keyword in node.keywords}
                    given |= ADDED if name == "refuse" else set()
                    yield from ((text, None if None in given else given) for text in choices(code))
                case ast.Assign(targets=[ast.Name(id="code")]) if path.parent.name == "files":
                    yield from ((text, None) for text in choices(node.value))
                case ast.Constant(value=str(text)) if re.fullmatch("[a-z]+:[a-z]+(-[a-z]+)+", text):
                    if (LOCALES / "en" / f"{text.partition(':')[0]}.ftl").exists():
                        yield text, None


def choices(node):
    if isinstance(node, ast.IfExp):
        return choices(node.body) + choices(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_code_has_a_message_that_its_values_fill(lang):
    codes = list(raised_codes())
    assert {"not-toml", "must-beat", "match-over", "referee:flip-due"} <= {code for code, _ in codes}
    for code, given in codes:
        suffixes = PHASES if code.endswith("wrong-phase") else [""]
        for suffix in suffixes:
            _, needed = variables(lang, message_id(code) + suffix)
            assert given is None or needed <= given, code


def refusal(lead, hand, move, stock="9H"):
    """Boris's refused move after Ana's lead."""
    setup = {"names": ["Ana", "Boris"], "hand_size": len(hand.split()), "bidding": False}
    deal = tutor.new_deal("flipswitch", hands=[lead, hand], stock=stock, moves=[lead], **setup)
    return deal.why_illegal(move)


def test_the_left_bower_must_follow_trumps():
    error = refusal("AH", "JD 9S BENNY", "9S")
    assert describe(error, you=1, cite=False) == (
        "Hearts were led. Hearts are trump, so your J♦ is the Left Bower and counts as one of them. "
        "You must play J♦ or a joker, not 9♠."
    )
    assert str(error).endswith("not 9♠. Rules: Follow suit (written), Left Bower’s suit (our ruling).")
    assert describe(error, "sr", you=1, cite=False).endswith("Moraš da odigraš J♦ ili džokera, a ne 9♠.")
    assert describe(error, "fi", you=1, cite=False).endswith("9♠ ei käy: sinun on pelattava J♦ tai jokeri.")


def test_the_left_bower_does_not_follow_its_printed_suit():
    assert describe(refusal("AD", "JD 9D KD", "JD"), cite=False) == (
        "Diamonds were led. Boris’s J♦ is the Left Bower, so it counts as hearts, not diamonds. "
        "Boris must play K♦ or 9♦, not J♦."
    )


def test_a_led_left_bower_asks_for_trumps():
    assert describe(refusal("JD", "9D KH", "9D"), cite=False) == (
        "J♦ set the suit, and as the Left Bower it counts as hearts. Boris must play K♥, not 9♦."
    )


def test_the_duty_to_beat():
    hands = ["9H 2C 3C 4C 5C", "KH 2H AS KS QS"]
    deal = tutor.new_deal("tikkipokka", hands=hands, moves=[*(f"keep {hand}" for hand in hands), "9H"])
    assert describe(deal.why_illegal("2H"), you=1) == (
        "9♥ is the card to beat, and you can beat it. That makes it a duty: K♥, not 2♥. "
        "Rule: Duty to beat (written)."
    )
    assert describe(deal.why_illegal("AS"), you=1, cite=False) == (
        "Hearts were led, so you must follow suit and beat 9♥: K♥, not A♠."
    )


@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_every_refused_move_reads_in_every_language(game):
    codes = set()
    for seed in range(4):
        for deal in random_deal(game, seed).history():
            held = deal.hands[deal.turn or 0]
            for move in (*held, "AS", FLIP, bid(0), bid(13), keep(held[:1] * 2)):
                if error := deal.why_illegal(move):
                    codes.add(error.code)
                    for lang in LANGUAGES:
                        assert rule_title(game, error.rule, lang) in describe(error, lang, you=0)
    assert len(codes) >= 6


def test_the_place_comes_first(tmp_path):
    path = tmp_path / "deal.toml"
    path.write_text('game = "flipswitch"\nhands = ["AS", "KS 1S"]\n')
    with pytest.raises(tutor.NotationError) as caught:
        tutor.load(path)
    assert str(caught.value).startswith(f"{path}, line 2, hands, item 2, card 2: “1S” is not a card")
    assert describe(caught.value, "fi").startswith(f"{path}, rivi 2, hands, kohta 2, kortti 2: ”1S” ei ole")


def test_another_topic_owns_its_errors():
    with pytest.raises(tutor.TutorError) as caught, at(key="card"):
        raise tutor.TutorError("referee:not-in-hand", card=tutor.Card("CLOWN"))
    assert describe(caught.value, "sr").startswith("card: Karte Klovn nema u ovoj ruci.")


def test_kinds_are_translated():
    error = tutor.NotationError("wrong-kind", found="lesson", wanted="match")
    assert describe(error, "sr").startswith("Ovo je lekcija, a ovde se očekuje partija.")
