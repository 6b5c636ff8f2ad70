"""`tutor serve NOTEBOOKS`, without a browser."""

import base64
import subprocess

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support import servers
from tests.support.visitors import Visitor, http
from tutor.hosting import HostingError, notebooks
from tutor.hosting.reading import read_notebooks

LAB_ONLY = {"tags": ["lab-only"]}
CODE = """
import ipywidgets, warnings, helper
from tutor.widgets import Lesson
warnings.warn("for the author")
print("for the learner:", helper.WORD, open("answers.txt").read().count("a"))
hidden_source = ipywidgets.IntText()
def answer(change):
    hidden_source.send(change.new)
    raise KeyError("a slip")
hidden_source.observe(answer, "value")
hidden_source
"""


def write(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "answers.txt").write_text("banana")
    (folder / "helper.py").write_text("WORD = 'hello'")
    write(
        folder / "start.ipynb",
        new_markdown_cell("# Club\n\n[On](<ilta 2 ä.ipynb>)"),
        new_code_cell(CODE),
        new_code_cell("'unwanted';"),
        new_code_cell("open('saved', 'w').close()", metadata=LAB_ONLY),
    )
    write(folder / "ilta 2 ä.ipynb", new_markdown_cell("# Second"))
    return folder


@pytest.fixture(scope="module")
def club(folder):
    with servers.serve(folder, "--max-visitors", 2, "--base-url", "cards") as server:
        yield server


@pytest.mark.slow
def test_a_page_has_prose_and_output_and_the_author_alone_gets_a_warning_once(club, folder):
    with Visitor(club.url) as visitor:
        assert "for the learner: hello 3" in visitor.page
        assert not [word for word in ("hidden_source", "for the author", "unwanted") if word in visitor.page]
    assert club.log.count("UserWarning: for the author") == 1
    assert not (folder / "saved").exists()


@pytest.mark.slow
def test_a_control_is_set_but_no_code_runs_and_a_traceback_stays_on_the_console(club):
    with Visitor(club.url) as visitor:
        visitor.send("execute_request", {"code": "hidden_source.send(99)", "silent": False})
        for value in (7, 8):
            update = {"method": "update", "state": {"value": value}}
            visitor.send("comm_msg", {"comm_id": visitor.widget_id, "data": update})
            assert visitor.listen() == value
        assert not [frame for frame in visitor.frames if b"a slip" in frame or b"hidden_source" in frame]
    assert "KeyError: 'a slip'" in club.log


@pytest.mark.slow
def test_all_the_notebooks_share_the_visitor_limit(club):
    second = club.url + "ilta%202%20%C3%A4.ipynb"
    with Visitor(club.url) as visitor:
        assert 'href="ilta%202%20%C3%A4.ipynb"' in visitor.page
        assert http().head(second).status_code == 200
        with Visitor(club.url):
            assert http().get(second).status_code == 503


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", ["answers.txt", "helper.py", "other.ipynb", "voila/files/start.ipynb", "api/contents/start.ipynb"]
)
def test_no_file_is_served(club, path):
    assert http().get(club.url + path).status_code == 404


@pytest.mark.slow
def test_a_failing_cell_of_any_notebook_stops_the_start(tmp_path):
    write(tmp_path / "start.ipynb", new_code_cell("1"))
    write(tmp_path / "two.ipynb", new_markdown_cell("Hi", metadata=LAB_ONLY), new_code_cell("{}['deck']"))
    ended = subprocess.run(servers.serve(tmp_path).command, capture_output=True, text=True, timeout=120)
    assert ended.returncode == 2
    assert ended.stderr.endswith("tutor: two.ipynb, cell 2, fails with KeyError: 'deck'\n")
    assert "is at" not in ended.stdout


def test_pictures_are_embedded_and_what_is_not_served_is_told_to_the_author(tmp_path):
    (tmp_path / "kissa ä.png").write_bytes(b"cat")
    prose = """![a](<kissa ä.png>) ![b](attachment:dog.png) ![c](https://example.org/c.png) [d](answers.txt)
[e](https://example.org) [f](./one.ipynb#top) <span class="lab-only">Run it.</span>"""
    cell = new_markdown_cell(prose, attachments={"dog.png": {"image/png": "ZG9n"}})
    told = []
    (html,) = read_notebooks(write(tmp_path / "one.ipynb", cell), told.append)[""].prose.values()
    for kept in (base64.b64encode(b"cat").decode(), "ZG9n", 'href="https://example.org"', "one.ipynb#top"):
        assert kept in html
    assert not [gone for gone in ("c.png", "answers.txt", "Run it") if gone in html]
    assert [line.split()[3] for line in told] == ["https://example.org/c.png", "answers.txt"]


def test_a_folder_without_a_start_opens_on_its_titles(tmp_path):
    write(tmp_path / "a.ipynb", new_markdown_cell("# Jacks & jokers"))
    write(tmp_path / "b c.ipynb")
    (html,) = read_notebooks(tmp_path, print)[""].prose.values()
    assert '<a href="a.ipynb">Jacks &amp; jokers</a></li><li><a href="b%20c.ipynb">b c</a>' in html


@pytest.mark.parametrize("content", [b"", b"kind = 'lesson'", b"[]", b"{}", b"\xff\xfe", b'{"nbformat": 4}'])
def test_what_is_no_notebook_is_refused(tmp_path, content):
    with pytest.raises(HostingError, match="holds no notebook"):
        read_notebooks(tmp_path, print)
    (tmp_path / "a.ipynb").write_bytes(content)
    with pytest.raises(HostingError, match=r"a\.ipynb is not a Jupyter notebook"):
        read_notebooks(tmp_path, print)


def test_every_link_of_the_shipped_notebooks_is_served():
    told = []
    assert read_notebooks(notebooks.FOLDER, told.append)[""].path.name == "start.ipynb"
    read_notebooks(notebooks.FOLDER / "own-lesson.ipynb", told.append)
    assert not told
