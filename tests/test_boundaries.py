"""What import-linter cannot see: no game, move or flag is named, and no private member is borrowed."""

import ast
import re
from dataclasses import fields
from pathlib import Path

import tutor
from tutor.registry import GAMES
from tutor.ui import assets

ROOT = Path(tutor.__file__).parent
TREES = {path.relative_to(ROOT): ast.parse(path.read_text(encoding="utf-8")) for path in ROOT.rglob("*.py")}
MAY_NAME_A_GAME = ("games/", "__init__.py", "registry.py", "widgets/public.py")
SHARED_WORDS = {"play", "rules", "hand_size", "turn_up"}  # they mean the same in any trick game
# Released keys and keywords, where they are read or written.
PUBLISHED = {
    ("core/deal.py", "bidding"),
    ("files/deals.py", "bidding"),
    ("ui/screens/editor/build.py", "bidding"),
    ("ui/screens/editor/deal_draft.py", "bidding"),
    ("referee/verdicts.py", "leader_flipped"),
    ("referee/verdicts.py", "stock_ran_out"),
    # The referee's stored case says whether the stock is empty, which lasts from trick to trick.
    ("ui/screens/referee/case.py", "stock_ran_out"),
}


def test_shared_code_never_asks_which_game_it_has():
    named = [
        f"{path}:{node.lineno}"
        for path, tree in TREES.items()
        if not path.as_posix().startswith(MAY_NAME_A_GAME)
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and re.fullmatch(rf"\S*({'|'.join(GAMES)})\S*", str(node.value))
    ]
    assert named == []


def own_words(game):
    """A game's kinds of move, phases and house rules, and the fields that only its deals and views have."""
    deal = tutor.new_deal(game, seed=0)
    words = {*deal.phase_of, *deal.phase_of.values(), *deal.setup.rules.readings}
    for own, shared in ((deal, tutor.Deal), (deal.view(0), tutor.View)):
        words |= {field.name for field in fields(own)} - {field.name for field in fields(shared)}
    return words - SHARED_WORDS


def named_words(tree, moves, flags):
    """A move or phase as a whole text, or a flag as a text or an attribute."""
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(word)) if word in moves | flags:
                yield word
            case ast.Attribute(attr=word) | ast.keyword(arg=word) if word in flags:
                yield word


def test_shared_code_names_no_move_phase_or_flag_of_a_game():
    moves = {word for game in GAMES for pair in tutor.new_deal(game).phase_of.items() for word in pair} - {
        "play"
    }
    flags = {word for game in GAMES for word in own_words(game)} - moves | {
        "leader_flipped",
        "stock_ran_out",
        "exchanges",
    }
    assert {"bid", "flip", "keep", "exchange"} <= moves
    assert {"bidding", "promotion", "discards"} <= flags
    fault = ast.parse('deal.phase == "bid" or deal.setup.bidding or judge(leader_flipped=True)')
    assert set(named_words(fault, moves, flags)) == {"bid", "bidding", "leader_flipped"}
    named = {
        (path.as_posix(), word)
        for path, tree in TREES.items()
        if not path.as_posix().startswith(MAY_NAME_A_GAME)
        for word in named_words(tree, moves, flags)
    }
    assert named == PUBLISHED


def test_shared_styles_and_messages_name_no_move_or_phase_of_a_game():
    styles = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "ui").rglob("*.css"))
    assert re.findall(r"\.tt-[\w-]*(?:bid|switch|flip|keep|exchange|twin|bower|benny)[\w-]*", styles) == []
    messages = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "text").rglob("*.ftl"))
    assert (
        re.findall(
            r"(?m)^[\w-]*-(?:bid|switch|flip|exchange) =|\[(?:bid|switch|flip|keep|exchange)\]", messages
        )
        == []
    )


def test_shared_messages_speak_of_no_joker_or_move_of_a_game():
    """Only the notation, which all games share, says how the jokers are written."""
    messages = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "text").glob("locales/en/*.ftl"))
    speaking = re.findall(r"(?im)^(\S*) .*\b(?:benny|clown|bids?|bidding|switch|flip|exchange)\b", messages)
    assert speaking == ["error-card-unknown"]


def test_an_underscored_member_is_used_only_in_the_package_that_has_it():
    owners, uses = {}, []
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            match node:
                case (
                    ast.Assign(targets=[ast.Name(id=name)])
                    | ast.FunctionDef(name=name)
                    | ast.AsyncFunctionDef(name=name)
                    | ast.AnnAssign(target=ast.Name(id=name))
                    | ast.Attribute(attr=name, ctx=ast.Store())
                ):
                    owners.setdefault(name, set()).add(path.parent)
                case ast.Attribute(attr=name) if re.match(
                    "_(?!(replace|asdict|fields|make)$)[a-z].*[a-z]$", name
                ):
                    uses.append((path, name))
    assert len(uses) > 100
    assert [(path, name) for path, name in uses if path.parent not in owners.get(name, {path.parent})] == []


def test_the_script_knows_no_host():
    assert not re.findall(r"(?i)jupyter|voil[aà]|\bjp-|\blm[A-Z-]|pyodide", assets.script() + assets.styles())
