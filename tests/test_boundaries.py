"""What import-linter cannot see: no game is named, and no private member is borrowed."""

import ast
import re
from pathlib import Path

import tutor
from tutor.registry import GAMES
from tutor.ui import assets

ROOT = Path(tutor.__file__).parent
TREES = {path.relative_to(ROOT): ast.parse(path.read_text(encoding="utf-8")) for path in ROOT.rglob("*.py")}
MAY_NAME_A_GAME = ("games/", "__init__.py", "registry.py", "widgets/public.py")


def test_shared_code_never_asks_which_game_it_has():
    named = [
        f"{path}:{node.lineno}"
        for path, tree in TREES.items()
        if not path.as_posix().startswith(MAY_NAME_A_GAME)
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and re.fullmatch(rf"\S*({'|'.join(GAMES)})\S*", str(node.value))
    ]
    assert named == []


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
