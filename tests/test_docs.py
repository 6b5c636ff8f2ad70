"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import tomllib
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

import tutor
from tutor.cli import main
from tutor.teaching.check import check
from tutor.teaching.course import built_in
from tutor.teaching.folders import read_course

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page, *languages):
    return [token for token in tokens(page) if token.type == "fence" and token.info.strip() in languages]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def run_examples(page):
    """In order and in one namespace, as a reader would type them."""
    names = {"__name__": "__main__"}
    for block in blocks(page, "python", "py", "pycon"):
        line = block.map[0] + 1
        if block.info.strip() == "pycon":
            examples = doctest.DocTestParser().get_doctest(block.content, names, page.name, str(page), line)
            report = []
            runner = doctest.DocTestRunner(
                verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            )
            result = runner.run(examples, out=report.append, clear_globs=False)
            assert result.attempted, f"{page.name}:{line} has no >>> line"
            assert not result.failed, "".join(report)
            names = examples.globs
        else:
            exec(compile("\n" * line + block.content, page, "exec"), names)


def targets(page):
    for token in tokens(page):
        for part in (token, *(token.children or ())):
            if part.type in ("link_open", "image"):
                yield part.attrs.get("href", part.attrs.get("src"))
            elif part.type.startswith("html"):
                yield from re.findall(r'\b(?:href|src)="([^"]*)"', part.content)


@cache
def anchors(page):
    """Headings as GitHub names them, and ids written in HTML."""
    found = set(re.findall(r'<\w+ [^>]*\b(?:id|name)="([^"]+)"', page.read_text(encoding="utf-8")))
    for before, token in zip(tokens(page), tokens(page)[1:], strict=False):
        if before.type == "heading_open":
            text = "".join(part.content for part in token.children if part.type in ("text", "code_inline"))
            found.add(re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-"))
    return found


def broken_links(page):
    broken = []
    for target in targets(page):
        url = urlsplit(target)
        if url.scheme or url.netloc:
            continue
        path = page.parent / unquote(url.path) if url.path else page
        lost = (
            url.fragment
            and path.suffix == ".md"
            and path.exists()
            and unquote(url.fragment) not in anchors(path)
        )
        if lost or not path.exists():
            broken.append(target)
    return broken


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python", "py", "pycon")], ids=name_of
)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(page)


def check_stage_file(text, levels, folder):
    """In a folder that has a lesson for each of its levels that is not built in."""
    stage = folder / "1 Stage"
    stage.mkdir(parents=True)
    (stage / "stage.toml").write_text(text, encoding="utf-8")
    lesson = (ROOT / "tests" / "files" / "saved" / "lesson-1.toml").read_text(encoding="utf-8")
    for id in set(levels) - {level.id for level in built_in()}:
        (stage / f"{id}.toml").write_text(lesson.replace("my-left-bower", id), encoding="utf-8")
    course = read_course(folder)
    assert course.problems == []
    assert [level.id for level in course.stages[-1].levels] == levels


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(block.content, id=f"{name_of(page)}:{block.map[0] + 1}")
        for page in PAGES
        for block in blocks(page, "toml")
    ],
)
def test_a_toml_example_is_read_as_what_it_claims_to_be(text, tmp_path):
    record, path = tomllib.loads(text), tmp_path / "example.toml"
    path.write_text(text, encoding="utf-8")
    if record.get("kind") == "lesson":
        assert [report.ok for report in check([path])] == [True]
    elif record.get("kind") == "match":
        assert len(tutor.load_match(path).deals) == len(record["deals"])
    elif record.keys() & {"game", "hands", "moves"}:
        assert tutor.load(path).game == record["game"]
    elif record.get("kind") == "progress":
        result = CliRunner().invoke(main, ["report", str(path)])
        assert (result.exit_code, record["name"] in result.output) == (0, True), result.output
    else:
        check_stage_file(text, record["levels"], tmp_path / "course")


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_and_images_exist(page):
    assert broken_links(page) == []


def test_these_checks_notice_a_fault(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        '# A `b`, c\n[ok](#a-b-c) [no](page.md#d) ![no](e.png) <img src="f.png"> [web](https://example.org)\n'
        "```python\nsix = 6\n```\n```pycon\n>>> six\n7\n```\n"
    )
    assert broken_links(page) == ["page.md#d", "e.png", "f.png"]
    with pytest.raises(AssertionError, match=r"Expected:\s+7\s+Got:\s+6"):
        run_examples(page)
