import gzip
import re
import sys

import pytest

from tests.support.visitors import Visitor, http
from tutor.hosting.pages import language


@pytest.mark.parametrize(
    "path",
    [
        "counter.ipynb",
        "voila/files/counter.ipynb",
        "voila/render/counter.ipynb",
        "voila/tree",
        "voila/api/contents",
        "voila/templates/lab/static/voila.js",
        "voila/static/..%2fpage.html",
        "voila/labextensions/anywidget/package.json",
        "api/contents",
        "api/kernels",
        "api/kernels/a-b-c-d-e",
        "api/kernels/a-b-c-d-e/channels",
        "login",
    ],
)
def test_no_file_and_no_other_api_is_served(classroom, path):
    assert http().get(classroom.url + path).status_code == 404


def test_a_visitor_cannot_manage_kernels(classroom):
    with Visitor(classroom.url) as visitor:
        pid = visitor.ask("add")["pid"]
        kernel = f"{classroom.url}api/kernels/{visitor.kernel_id}"
        assert visitor.http.post(f"{classroom.url}api/kernels").status_code == 404
        assert visitor.http.post(f"{kernel}/restart").status_code == 404
        assert visitor.http.delete(kernel).status_code == 405
        assert visitor.ask("add")["pid"] == pid


def test_the_page_names_no_folder_and_its_scripts_are_compressed_and_cached(classroom):
    page = http().get(classroom.url + "?template=classic&theme=dark")
    kernel_id = re.search(r'"kernelId": "([^"]+)"', page.text)[1]
    http().post(f"{classroom.url}voila/api/shutdown/{kernel_id}")
    assert (page.headers["Content-Encoding"], page.headers["Cache-Control"]) == ("gzip", "no-store")
    assert sys.prefix not in page.text
    assert "tutor-loading" in page.text

    script = classroom.url + re.search(r'src="/cards/([^"]+)"', page.text)[1]
    packed, plain = (
        http().get(script, stream=True),
        http().get(script, headers={"Accept-Encoding": "identity"}),
    )
    sent = packed.raw.read(decode_content=False)
    assert gzip.decompress(sent) == plain.content
    assert len(sent) < len(plain.content) / 2
    assert "immutable" in packed.headers["Cache-Control"]
    assert packed.headers["Vary"] == "Accept-Encoding"


def test_the_address_that_a_lost_page_polls_is_never_cached(classroom):
    answer = http().head(classroom.url + "voila/static/voila.js")
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")


@pytest.mark.parametrize("path", ["/", "/cards"])
def test_a_link_that_falls_short_leads_to_the_page(classroom, path):
    answer = http().get(classroom.url.replace("/cards/", path) + "?lang=fi", allow_redirects=False)
    assert answer.headers["Location"] == "/cards/?lang=fi"


@pytest.mark.parametrize(
    ("asked", "header", "expected"),
    [
        ("fi", "sr", "fi"),
        ("FI", "", "fi"),
        ("de", "sr-Latn-RS,en;q=0.8", "sr"),
        ("", "de, en;q=0.2, fi-FI;q=0.9", "fi"),
        ("", "fi;q=0, de", "en"),
        ("", "fil", "en"),
        ("", ";q=,,*", "en"),
    ],
)
def test_language(asked, header, expected):
    assert language(asked, header) == expected
