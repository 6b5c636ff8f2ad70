import pytest
from playwright.sync_api import expect

from tests.support.browsers import as_on_a_lan
from tests.support.editor import TRICK
from tests.support.pages import assert_fits, control, play_card, press, settle, visit
from tutor.files import documents, links
from tutor.teaching.check import check_lesson
from tutor.teaching.lesson import Lesson

NAME = "<img src=x onerror=window.ran=1>"
TEXT = "<script>window.ran=1</script> <b>raw</b> ![picture](/picture.png) [link](javascript:ran=1) **bold**"


def fill(page, key, text):
    control(page, key).fill(text)
    settle(page)


def choose(page, key, value):
    control(page, key).select_option(value)
    settle(page)


def play_when_asked(page, card):
    page.locator(f".tt-hand [data-card='{card}'][data-on]").wait_for()
    play_card(page, card)


def test_build_play_branch_make_a_lesson_and_solve_it_elsewhere(server, new_page):
    page = new_page()
    page.goto(as_on_a_lan(server.url) + "#/deals")
    assert not page.evaluate("isSecureContext")
    press(page, "begin:empty")
    press(page, "players:3")
    choose(page, "hand-size", "3")
    control(page, "bidding").uncheck()
    for card in ("AH", "9C", "10S"):
        press(page, f"palette:{card}")
    fill(page, "cards:1", "kh, q♣")
    fill(page, "cards:2", "JD TH joker")
    expect(page.locator(".tt-deal-row .tt-bad")).to_contain_text("BENNY")
    fill(page, "cards:2", "JD TH AS")
    fill(page, "cards:-1", "9H")
    press(page, "fill")
    expect(page.locator("[data-key='deal-row:1'] .tt-filled")).to_have_count(1)

    press(page, "to-play")
    assert page.evaluate("scrollY") < 60
    for card in ("AH", "KH", "AS"):
        play_card(page, card)
    expect(page.locator(".tt-stage-text .tt-bad")).to_contain_text("must play")
    play_card(page, "10H")
    press(page, "back")
    play_card(page, "JD")
    page.reload()
    sheet = page.locator(".tt-sheet-of-moves")
    expect(sheet).to_contain_text("Player 1 takes the trick")
    expect(sheet).to_contain_text("Player 3 takes the trick")

    press(page, "tab:lesson")
    press(page, "mark:3")
    fill(page, "text:title:en", "The other jack")
    fill(page, "text:prompt:en", "One of your cards is a heart in disguise.")
    press(page, "check")
    expect(page.locator(".tt-verdict")).to_be_visible()
    press(page, "to-share")
    with page.expect_download() as download:
        press(page, "download")
    assert check_lesson(Lesson.load(download.value.path())).ok
    link = control(page, "link").input_value()
    press(page, "copy")
    press(page, "tab:lesson")
    control(page, "text:hint:en").press("ControlOrMeta+V")
    expect(control(page, "text:hint:en")).to_have_value(link)

    learner = new_page(width=360, height=700)
    learner.goto(link)
    assert not learner.evaluate("isSecureContext")
    expect(learner.locator("h1")).to_have_text("The other jack")
    play_when_asked(learner, "JD")
    expect(learner.locator(".tt-stars .tt-lit")).to_have_count(3)


def test_names_and_lesson_text_stay_text(app, page):
    def assert_text(*texts):
        for text in texts:
            expect(page.locator(".tt-main")).to_contain_text(text)
        assert page.locator(".tt :is(img, script, b, a:not([href^='#/']))").count() == 0
        assert page.evaluate("window.ran") is None

    visit(page, app, f"#/deal/{links.pack(TRICK.replace('Boris', NAME))}")
    assert_text(NAME)
    for tab in ("build", "lesson"):
        press(page, f"tab:{tab}")
        assert_text(NAME)
    press(page, "mark:3")
    fill(page, "text:title:en", NAME)
    fill(page, "text:prompt:en", TEXT)
    press(page, "to-share")
    link = control(page, "link").input_value()
    press(page, "tab:lesson")
    shown = (NAME, "<script>window.ran=1</script> <b>raw</b> ![picture](/picture.png) [link](javascript:")
    press(page, "preview")
    assert_text(*shown)
    page.goto(link)
    expect(page.locator(".tt-previewing")).to_have_count(0)
    assert_text(*shown)
    expect(page.locator(".tt-prose strong")).to_have_text("bold")
    page.go_back()
    press(page, "close-preview")
    expect(control(page, "text:prompt:en")).to_have_value(TEXT)


def test_an_upload_at_the_limit_opens_and_one_past_it_is_refused(server, page):
    def upload(size):
        data = (TRICK + "#").encode().ljust(size, b"x")
        control(page, "upload").set_input_files(
            {"name": "deal.toml", "mimeType": "text/plain", "buffer": data}
        )

    visit(page, server, "#/deals")
    upload(documents.MAX_BYTES + 1)
    expect(page.locator(".tt-notice")).to_contain_text("1 MB")
    upload(documents.MAX_BYTES)
    expect(page.locator(".tt-stage-text")).to_contain_text("Vera takes the trick")


def test_a_deal_is_built_and_played_by_keyboard_alone(app, page):
    def use(selector):
        for _ in range(120):
            if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
                page.keyboard.press("Enter")
                return settle(page)
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {selector}")

    visit(page, app, "#/deals")
    for key in ("begin:empty", "palette:QH", "next-row"):
        use(f"[data-key='{key}']")
        if key != "begin:empty":
            expect(control(page, key)).to_be_focused()
    for key in ("to-play", "bid:3", "bid:3", "bid:3", "bid:3"):
        use(f"[data-key='{key}']")
    use(".tt-hand [data-card=QH]")
    expect(page.locator(".tt-slot [data-card=QH]")).to_be_visible()


@pytest.mark.parametrize(
    ("lang", "width", "dark"), [("en", 1280, True), ("sr", 360, False), ("fi", 360, True)]
)
def test_every_tab_passes_axe_and_fits(app, new_page, axe, lang, width, dark):
    page = new_page(width=width)
    visit(page, app, "#/deals", f"?lang={lang}")
    page.evaluate("dark => document.body.dataset.jpThemeLight = !dark", dark)

    def look(*keys):
        for key in keys:
            press(page, key)
        page.evaluate("document.querySelectorAll('.tt details').forEach(fold => fold.open = true)")
        axe(page, ".tt")
        assert_fits(page)

    look()
    look("begin:promotion")
    press(page, "move:0:2")
    play_card(page, "KD")
    look("finish-trick")
    look("tab:share")
    press(page, "tab:lesson")
    for key in ("title", "prompt"):
        fill(page, f"text:{key}:{lang}", "W" * 60)
    look("mark:3", "check")
    look("preview")
    press(page, "close-preview")
    press(page, "tab:build")
    page.locator("[data-key=names] summary").click()
    fill(page, "name:0", "W" * 40)
    fill(page, "cards:0", "joker")
    look("game:tikkipokka", "row:-1")
    look("tab:play")


def test_best_play_answers_the_example_and_moves_nothing(app, new_page, axe):
    page = new_page(width=360, height=740)
    visit(page, app, "#/deals")
    press(page, "begin:last-trick")

    def boxes():
        return [page.locator(part).bounding_box() for part in (".tt-table", ".tt-transport")]

    before = boxes()
    press(page, "best-play")
    expect(page.locator(".tt-hand :is(.tt-worth, .tt-best-worth)")).to_have_count(3)
    assert boxes() == before
    axe(page, ".tt")
    page.locator(".tt-best-play .tt-button").first.click()
    expect(page.locator(".tt-slot [data-card]")).to_have_count(2)


CLASHES = """hand => {
  const cards = [...hand.querySelectorAll('[data-card]')], box = each => each.getBoundingClientRect();
  const indexes = cards.map(box).map(card => new DOMRect(card.x, card.y, card.width, card.height * 0.28));
  const badges = [...hand.querySelectorAll('.tt-badge')];
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return badges.filter(badge => {
    const others = badges.filter(other => other !== badge).map(box);
    return [...indexes, ...others].some(other => meet(box(badge), other));
  }).map(badge => badge.textContent);
}"""


TEN_CARDS = 'game = "flipswitch"\nplayers = 4\nseed = 1\nmoves = ["bid 3", "bid 3", "bid 3", "bid 3"]'


@pytest.mark.parametrize(("text", "back"), [(TRICK, 2), (TEN_CARDS, 0)], ids=["twin", "ten cards"])
def test_best_plays_figures_lie_clear_of_indexes_and_badges(app, new_page, text, back):
    page = new_page(width=360, height=740)
    visit(page, app, f"#/deal/{links.pack(text)}")
    for key in (*["back"] * back, "best-play"):
        press(page, key)
    page.locator(".tt-hand .tt-best-worth").first.wait_for()
    assert page.locator(".tt-hand").evaluate(CLASHES) == []


def test_a_real_deal_is_written_down_and_its_revoke_found(app, new_page, axe):
    page = new_page(width=360, height=740)
    visit(page, app, "#/deals")
    for key in ("begin:real", "players:2", "write", "palette:9H", "bid:6", "bid:7"):
        press(page, key)
    for card in ("AS", "9C", "KD", "10S"):
        press(page, f"palette:{card}")
    expect(page.locator(".tt-asking .tt-bad")).to_contain_text("move 4, in trick 1")
    axe(page, ".tt")
    assert_fits(page)
    press(page, "written")
    expect(page.locator(".tt-slot [data-card=KD]")).to_be_visible()
