"""The nine points on which the Finnish text describes the table."""

import pytest
from playwright.sync_api import expect

import tutor
from tests.support.pages import hurry, play_until, press, settle, store, visit
from tutor.registry import GAMES
from tutor.ui.screens.play.seated import SeatedMatch, new_seated_match

# Equal pairs of kings with equal kickers, and Ana's 4♥ takes the last trick.
HANDS = ["KS KH 9C 7D 4S", "KD KC 9S 7H 4H", "2C 3C 5D 8D 10S"]
KEEPS = [f"keep {hand}" for hand in HANDS]
TRICKS = "KS 9S 10S KH 7H 2C 9C KC 3C KD 5D 7D 4H 8D"


def open_table(page, app, moves, hands=HANDS):
    deal = tutor.new_deal("tikkipokka", hands=hands, names=["You", "Ana", "Boris"], moves=moves)
    store(page, match=SeatedMatch(tutor.Match((deal,), 0)).packed())
    visit(page, app, "#/play")


def cards(page, selector):
    return page.locator(selector).evaluate_all("cards => cards.map(card => card.dataset.card).sort()")


def test_1_tricks_go_on_by_themselves(page, app):
    open_table(page, app, [*KEEPS, *TRICKS.split()[:6]])
    page.locator(".tt-hand [data-card='9C']").click()
    expect(page.locator(".tt-strip")).to_contain_text("Trick 4 of 5")
    expect(page.locator(".tt-played")).to_have_count(2)  # Ana has taken the trick and led the next


def test_2_4_5_7_8_the_end_of_a_deal(page, app):
    page.add_init_script(
        "{ const wait = setTimeout; window.waits = []; window.setTimeout = (run, ms, ...rest) => "
        "(String(run).includes('timer.on') && waits.push(ms), wait(run, ms, ...rest)) }"
    )
    open_table(page, app, [*KEEPS, *TRICKS.split()])
    page.locator(".tt-hand [data-card='4S']").click()
    expect(page.locator(".tt-table .tt-showdown .tt-card")).to_have_count(15)
    assert cards(page, ".tt-table .tt-gold") == ["KC", "KD", "KH", "KS"]
    assert cards(page, ".tt-table .tt-card:has(.tt-trophy)") == ["4H"]
    assert "rgb(232, 185, 49)" in page.locator(".tt-gold").first.evaluate(
        "card => getComputedStyle(card).boxShadow"
    )
    assert page.evaluate("waits[1]") == 4000
    expect(page.locator("h1")).to_have_text("Tikkipokka, deal 2")
    expect(page.locator(".tt-summary")).to_have_text("Deal 1: Ana, last trick +2; You & Ana, pair +1")
    press(page, "show-cards")
    window = page.get_by_role("dialog")
    expect(window.locator(".tt-card")).to_have_count(15)
    expect(window).to_contain_text("2 points")
    window.get_by_role("button", name="Close").click()
    expect(window).to_have_count(0)


def test_3_deal_now_and_7_no_gold_for_high_card(page, app):
    hands = ["AS KS QS JS 9H", "2H 3H 4H 5H 7C", "2D 3D 4D 5D 8C"]
    deal = tutor.new_deal("tikkipokka", hands=hands, moves=[f"keep {hand}" for hand in hands])
    while deal.turn is not None:
        deal = deal.play(deal.legal_moves()[0])
    store(page, match=SeatedMatch(tutor.Match((deal,), 0), pace="manual", gathered=True).packed())
    visit(page, app, "#/play")
    expect(page.locator(".tt-trophy")).to_have_count(1)
    expect(page.locator(".tt-gold")).to_have_count(0)
    page.get_by_role("button", name="Deal now").click()
    expect(page.locator("h1")).to_have_text("Tikkipokka, deal 2")


# Measures after every redraw, so that no state between two clicks is missed.
RECORD_BOXES = """() => {
    window.boxes = {};
    const measure = () => {
        const parts = '.tt-table, .tt-hand > *, .tt-buttons > *, [data-key=exchange]';
        for (const part of document.querySelectorAll(parts)) {
            const { x, y, width, height } = part.getBoundingClientRect();
            const pinned = getComputedStyle(part.closest('.tt-stage-controls') ?? part).position === 'sticky';
            const box = [x, pinned ? y : y + scrollY, width, height].map(Math.round).join();
            (boxes[part.dataset.key] ??= new Set()).add(box);
        }
    };
    measure();
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(measure).observe(document.querySelector('.tt'), changes);
}"""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("width", [1280, 360])
def test_6_nothing_moves(game, width, new_page, app):
    page = new_page(width, 740, motion=game != "tikkipokka")  # a whole match would take too many frames
    hurry(page)
    store(page, match=new_seated_match(game, 4, "club", "fast", None, 1).packed())
    visit(page, app, "#/play")
    page.evaluate(RECORD_BOXES)
    play_until(page, ".tt-champion" if game == "tikkipokka" else "[data-key=review][data-on]")
    boxes = page.evaluate("Object.entries(boxes).map(([key, seen]) => [key, [...seen]])")
    assert {"table", "card:4", "deal-now", "show-cards"} <= dict(boxes).keys()
    assert {key: seen for key, seen in boxes if len(seen) > 1} == {}


def test_9_the_computer_plays_alike_whatever_the_learner_hides(new_page, app):
    seen = []
    for hidden in ("AS AH AD AC 4S", "2S 3H 6D 7C 4S"):
        page = new_page()
        hurry(page)
        deal = tutor.new_deal(
            "tikkipokka", hands=[hidden, "KD QC 9S 7H 5S"], stock="KC JD 10H 8S 8H", moves=[f"keep {hidden}"]
        )
        store(page, match=SeatedMatch(tutor.Match((deal,), 0), "expert").packed())
        visit(page, app, "#/play")
        page.locator(".tt-hand [data-card='4S'][data-on]").click()
        expect(page.locator(".tt-hand [data-card='4S']")).to_have_count(0)
        page.wait_for_selector(".tt-hand [data-on]")
        settle(page)
        seen.append((page.locator("[data-seat='1']").inner_text(), cards(page, ".tt-played")))
    assert seen[0] == seen[1]
