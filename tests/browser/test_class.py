"""A class's homework on the exported site, from the pupils' phones to the teacher's report."""

import shutil

from playwright.sync_api import expect

from tests.support import sites
from tests.support.pages import assert_fits, control, go, play_card, press, reload, settle, store, visit
from tutor.teaching.progress import Progress
from tutor.ui import session


def solve(page, level, *cards):
    go(page, f"#/level/{level}")
    for card in cards:
        play_card(page, card)
    expect(page.locator(".tt-cheer")).to_be_visible()


def sign(page, name):
    go(page, "#/stage/course/homework")
    page.get_by_role("link", name="Hand in my progress").click()
    control(page, "name").fill(name)
    press(page, "sign")


def test_namesakes_a_shared_phone_and_three_links_at_once_give_each_pupil_their_own_work(site, new_page, axe):
    phone, other_phone, teacher = new_page(360, 740), new_page(360, 740), new_page()
    visit(phone, site)
    solve(phone, "take-both", "AC", "9C")
    sign(phone, "Ana")
    links = {"1 3 1/1": control(phone, "link").input_value()}
    sign(phone, "Boris")
    axe(phone)
    press(phone, "someone-new")
    solve(phone, "fs-first-trick", "AC")
    sign(phone, "Boris")
    links["1 3 0/1"] = control(phone, "link").input_value()
    assert_fits(phone)
    press(phone, "not-you")
    press(phone, "learner:")
    assert control(phone, "link").input_value() == links["1 3 1/1"]
    phone.close()

    visit(other_phone, site)
    solve(other_phone, "take-both", "AC", "9C")
    solve(other_phone, "fs-first-trick", "AC")
    sign(other_phone, "Ana")
    links["2 6 1/1"] = control(other_phone, "link").input_value()
    other_phone.close()

    tabs = [teacher, teacher.context.new_page(), teacher.context.new_page()]
    for tab, link in zip(tabs, links.values(), strict=True):
        tab.goto(link, wait_until="commit")
    for tab in tabs:
        settle(tab)
    for tab in tabs:
        expect(tab.locator(".tt-pupil")).to_have_count(3)
    go(teacher, "#/teach")
    reload(teacher)
    rows = [row.split("\t") for row in teacher.locator("tr:has(.tt-pupil)").all_inner_texts()]
    assert len({name for name, *_ in rows}) == 3
    found = sorted((name.split()[0], " ".join(work)) for name, _, *work in rows)
    assert found == [("Ana", "1 3 1/1"), ("Ana", "2 6 1/1"), ("Boris", "1 3 0/1")]
    axe(teacher)


def test_two_sites_on_one_host_keep_apart_and_both_go_on_from_what_was_stored(site, new_page, tmp_path):
    for name in ("a", "b"):
        shutil.copytree(site.folder, tmp_path / sites.PATH / name)
    page = new_page()
    report = '{"format": 1, "pupils": [{"kind": "progress", "name": "Mia"}]}'
    store(page, progress='{"kind": "progress", "format": 1, "stars": {"old": 2}}', **{"class": report})
    with sites.host(tmp_path) as host:
        visit(page, host, "a/#/class")
        press(page, "row:Mia")
        press(page, "remove")
        solve(page, "take-both", "AC", "9C")
        visit(page, host, "b/")
        assert page.url.endswith("b/")
        go(page, "#/progress")
        expect(page.get_by_text("Levels solved: 1. Stars: 2.")).to_be_visible()
        go(page, "#/class")
        expect(control(page, "row:Mia")).to_be_visible()
        visit(page, host, "a/")
        assert page.url.endswith("a/#/level/take-both")
        go(page, "#/progress")
        expect(page.get_by_text("Levels solved: 2. Stars: 5.")).to_be_visible()


def test_two_courses_that_are_served_in_turn_keep_apart(page, app, monkeypatch):
    for course, solved in (("maths", 0), ("cards", 0), ("maths", 1)):
        monkeypatch.setattr(session, "served_folder", lambda course=course: course)
        page.goto("about:blank")
        visit(page, app, "#/progress")
        expect(page.get_by_text(f"Levels solved: {solved}.")).to_be_visible()
        if not solved:
            solve(page, "fs-first-trick", "AC")


def test_a_whole_folder_is_read(page, app, tmp_path):
    for name in ("Ana", "Mia"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "work.toml").write_text(f'kind = "progress"\nname = "{name}"')
    visit(page, app, "#/teach")
    control(page, "folder").set_input_files(tmp_path)
    expect(page.locator(".tt-good")).to_have_text("Added (2): Ana, Mia")


def test_a_full_storage_is_told_of_until_there_is_room_again(page, app):
    store(page, progress=Progress().for_browser())
    visit(page, app, "#/level/fs-first-trick")
    page.evaluate(
        """() => { for (let size = 1 << 23, key = 0; size; ) {
            try { localStorage.setItem(`x${key++}`, "x".repeat(size)) } catch { size >>= 1 } } }"""
    )
    play_card(page, "AC")
    go(page, "#/progress")
    expect(page.locator(".tt-unsaved")).to_be_visible()
    page.evaluate(
        "Object.keys(localStorage).filter((key) => key[0] === 'x').map((key) => delete localStorage[key])"
    )
    go(page, "#/learn")
    expect(page.locator(".tt-unsaved")).to_have_count(0)
    reload(page)
    expect(page.get_by_text("Levels solved: 1 of")).to_be_visible()
