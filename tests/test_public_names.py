"""What is pinned here is kept for good: add to it deliberately, and take nothing away."""

import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import ipywidgets
import pytest

import tutor
from tutor import widgets

MANUAL = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")

TYPES = ["Card", "Deal", "IllegalMove", "Match", "Move", "NotationError", "TutorError", "View"]
RESULTS = [
    *("Advice", "Bot", "Draw", "Duel", "Option", "Picture", "Play", "PokerHand"),
    *("Simulation", "Solution", "Step", "Verdict"),
]
FUNCTIONS = {
    "advise": "view, lang='en', *, seed=0",
    "cards": "cards",
    "draw_odds": "cards",
    "duel": "game, player, against='club', *, players=4, deals=100, seed=0, rules=None",
    "explain": "deal, lang='en'",
    "find_deals": "game, event, *, count=1, attempts=2000, players=None, seed=0, rules=None, bot='club',"
    " hands=None, stock=None",
    "find_step": "deal, event",
    "judge_trick": "game, cards, *, turn_ups=None, rules=None, lang='en', names=None, stock_ran_out=False,"
    " leader_flipped=False",
    "load": "path",
    "load_match": "path",
    "new_bot": "level='club', *, seed=0",
    "new_deal": "game, *, players=None, names=None, hands=None, stock=None, hand_size=None, bidding=None,"
    " leader=None, seed=None, moves=None, rules=None",
    "new_match": "game, *, players=None, names=None, seed=None, rules=None",
    "picture": "thing, seat=None, lang='en', *, marks=()",
    "check": "lesson",
    "poker_hand": "cards",
    "practice": "game, rule, *, count=3, seed=0",
    "save": "deal=None, path=None, *, lesson=None",
    "simulate": "game, *, players=None, deals=10000, seed=0, rules=None, bot=None, hands=None, stock=None",
    "solve": "deal",
    "walkthrough": "deal, *, seat=0, stops=8, about=None, seed=0",
}
CONSTRUCTORS = {"Card": "text", "Move": "kind, cards=(), tricks=0"}
# Arguments, then traits besides `lang`. An ellipsis is a sample hand, which may change.
WIDGETS = {
    "App": ("*, lang=None", ""),
    "DealEditor": ("deal=None, *, lang=None", "deal"),
    "Hand": ("cards, *, trump=None, selectable=False, lang=None", "cards trump selected"),
    "Lesson": ("level, *, lang=None", "level deal solved stars mistakes"),
    "ScorePad": ("game='flipswitch', *, names=None, lang=None", "totals"),
    "Table": (
        "deal, *, seat=0, opponents=None, open_hands=False, explain=True, marks=(), pace='normal', lang=None",
        "deal seat open_hands marks refusal",
    ),
    "Play": (
        "game='flipswitch', *, match=None, players=4, opponents='club', pace='normal', rules=None,"
        " seed=None, lang=None",
        "match",
    ),
    "PokerComparer": ("first=…, second=…, *, lang=None", "first second"),
    "RankingExplorer": ("*, trump='H', hand=…, lang=None", "trump hand"),
    "Referee": ("game='flipswitch', *, lang=None", "verdict"),
    "ScoreExplorer": ("*, bid=4, tricks=2, lang=None", "bid tricks"),
    "Stepper": ("deal, *, step=0, seat=0, open_hands=True, lang=None", "deal step open_hands"),
}


def flipswitch():
    return tutor.new_deal("flipswitch", hands=["AH", "KH"], stock="9S", hand_size=1, moves="bid 1 bid 0 AH")


def tikkipokka():
    return tutor.new_deal("tikkipokka", hands=["AH", "KH"], moves="keep AH; keep KH; AH")


def advice():
    return tutor.advise(flipswitch().view(1))


TABLE = "game players names phase turn trick tricks trick_winners scores legal_moves()"
DEAL = f"{TABLE} hands stock moves last_move previous history() play(move) why_illegal(move) view(seat)"
DEAL += " record()"
VIEW = f"{TABLE} seat hand leader hand_counts tricks_won winning suit_of(card) strength(card)"
# Each type's name in the manual, a way to get one, and its members.
MEMBERS = [
    ("Card", lambda: tutor.Card("AS"), "rank suit"),
    ("Move", lambda: tutor.Move("play", "AS"), "kind cards card tricks"),
    ("Deal", flipswitch, f"{DEAL} bids turn_up trump"),
    ("Deal", tikkipokka, DEAL),
    ("Play", lambda: flipswitch().trick[0], "seat card before after effect"),
    ("Play", lambda: tikkipokka().trick[0], "seat card"),
    (
        "View",
        lambda: flipswitch().view(0),
        f"{VIEW} bids turn_up trump hand_size stock_size bidding minimum_bid rules",
    ),
    ("View", lambda: flipswitch().view(0).rules, "promotion old_trumps ties switch"),
    ("View", lambda: tikkipokka().view(0), f"{VIEW} exchanged discards"),
    ("Match", lambda: tutor.new_match("tikkipokka"), "deals deal totals winners play(move) next_deal()"),
    ("PokerHand", lambda: tutor.poker_hand("AS KS QS JS 2D"), "points name cards combination"),
    ("Step", lambda: tutor.explain(flipswitch())[0], "move seat rules text"),
    ("Verdict", lambda: tutor.judge_trick("tikkipokka", "AH KH"), "winner rules text"),
    ("Bot", tutor.new_bot, "level seed choose(view)"),
    ("Advice", advice, "best text options tricks"),
    ("Option", lambda: advice().options[0], "move points margin"),
    ("Draw", lambda: tutor.draw_odds("AS KS QS JS 2D")[0], "keep counts chances points"),
    ("Simulation", lambda: tutor.simulate("tikkipokka", deals=2), "scores columns"),
    ("Solution", lambda: tutor.solve(flipswitch())[0], "move points line"),
    ("Duel", lambda: tutor.duel("tikkipokka", "club", deals=2), "gains mean margin interval"),
    ("Picture", lambda: tutor.picture("AS"), "svg save(path)"),
    ("IllegalMove", lambda: flipswitch().why_illegal("AS"), "rule rules"),
]


def arguments(function):
    """The signature as the manual writes it: no annotations, and no `**` for keywords passed on."""
    signature = inspect.signature(function)
    kept = [
        each.replace(annotation=each.empty, default=() if each.default == () else each.default)
        for each in signature.parameters.values()
        if each.kind != each.VAR_KEYWORD
    ]
    return re.sub(r"'(\w+ ){4,}\w+'", "…", str(inspect.Signature(kept))[1:-1])


def documented(name):
    """The manual's section on a type, or its row in a table."""
    return re.search(rf"^### {name}\n(?s:.*?)(?=^#)|^\| `{name}[`(].*", MANUAL, re.MULTILINE)[0]


def test_the_exported_names():
    assert sorted(tutor.__all__) == sorted([*TYPES, *RESULTS, *FUNCTIONS])
    assert sorted(widgets.__all__) == sorted(WIDGETS)
    assert set(tutor.__all__) <= set(dir(tutor))
    assert all(isinstance(getattr(tutor, name), type) and documented(name) for name in TYPES)


@pytest.mark.parametrize(
    ("name", "pinned"), (FUNCTIONS | CONSTRUCTORS).items(), ids=[*FUNCTIONS, *CONSTRUCTORS]
)
def test_a_signature(name, pinned):
    assert arguments(getattr(tutor, name)) == pinned
    assert f"`{name}({pinned})`" in MANUAL


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_and_its_traits(name):
    widget, (pinned, traits) = getattr(widgets, name), WIDGETS[name]
    assert issubclass(widget, ipywidgets.DOMWidget)
    assert arguments(widget.__init__) == f"self, {pinned}"
    own = set(widget.class_trait_names()) - set(ipywidgets.DOMWidget.class_trait_names())
    assert {trait for trait in own if trait[0] != "_"} == {"lang", *traits.split()}
    row = next(line for line in MANUAL.splitlines() if line.startswith(f"| `{name}({pinned})` |"))
    assert re.findall(r"`(\w+)`", row.split("|")[-2]) == traits.split()


@pytest.mark.parametrize(("name", "make", "members"), MEMBERS, ids=[row[0] for row in MEMBERS])
def test_the_members_of_a_type(name, make, members):
    made = make()
    found = {
        f"{member}({arguments(value)})" if inspect.ismethod(value := getattr(made, member)) else member
        for member in (pinned.partition("(")[0] for pinned in members.split())
    }
    assert found == set(members.split())
    assert found <= set(re.findall(r"`\.?([^`]+)`", documented(name)))


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_is_of_the_type_that_can_be_imported(name):
    made = [make() for kind, make, _ in MEMBERS if kind == name]
    assert made
    assert all(isinstance(result, getattr(tutor, name)) for result in made)


def test_every_error_is_a_value_error():
    assert issubclass(tutor.TutorError, ValueError)
    assert issubclass(tutor.NotationError, tutor.TutorError)
    assert issubclass(tutor.IllegalMove, tutor.TutorError)


def test_import_tutor_loads_neither_numpy_nor_the_widgets():
    code = "import sys, tutor; tutor.explain(tutor.new_deal('flipswitch')); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "tutor.core.deal" in loaded
    assert not loaded & {"numpy", "matplotlib", "ipywidgets", "anywidget", "traitlets", "tutor.widgets"}


@pytest.mark.parametrize("name", [*FUNCTIONS, *WIDGETS])
def test_help_names_every_parameter_and_gives_an_example(name):
    public = getattr(widgets, name).__init__ if name in WIDGETS else getattr(tutor, name)
    text = (getattr(widgets, name) if name in WIDGETS else public).__doc__
    named = [each for each in inspect.signature(public).parameters.values() if each.kind != each.VAR_KEYWORD]
    assert [each.name for each in named if f"{each.name}: " not in text and each.name != "self"] == []
    assert "Example:" in text


@pytest.mark.parametrize("module", [tutor, widgets], ids=["tutor", "widgets"])
def test_the_examples_in_help_run(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {name: getattr(each, name) for each in (tutor, module) for name in each.__all__}
    runner = doctest.DocTestRunner()
    for name in module.__all__:
        runner.run(doctest.DocTestParser().get_doctest(names[name].__doc__, dict(names), name, None, 0))
    assert (runner.failures, runner.tries > 10) == (0, True)
