"""The nginx recipe in docs/hosting.md, run as it stands there but for the ports."""

import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import browsers, servers
from tests.support.counter import COUNTER
from tests.support.visitors import Visitor, http

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


@pytest.fixture
def school(browser, tmp_path):
    """The address of nginx, and the two servers behind it, for two visitors each."""
    browsers.require(NGINX, "nginx is not installed")
    notebook = servers.write_notebook(tmp_path / "counter.ipynb", COUNTER)
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    with ExitStack() as stack:
        behind = [
            stack.enter_context(servers.serve_notebook(notebook, max_visitors=2, base_url="/cards/"))
            for _ in range(2)
        ]
        front = f"127.0.0.1:{servers.free_port()}"
        addresses = {"8080": front}
        addresses["127.0.0.1:8871"], addresses["127.0.0.1:8872"] = (s.url.split("/")[2] for s in behind)
        recipe = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        recipe = re.sub("|".join(addresses), lambda found: addresses[found[0]], recipe)
        folders = "".join(
            f"{use}_temp_path .;" for use in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        )
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr info; events {}"
            f"http {{ access_log off; {folders} {recipe} }}"
        )
        command = [NGINX, "-p", tmp_path, "-e", "stderr", "-c", "nginx.conf"]
        stack.enter_context(servers.Server(command, r"(getrlimit)"))
        yield f"http://{front}/cards/", behind


def test_visitors_from_one_address_fill_every_server_and_outlive_one(school, new_page):
    url, behind = school
    with ExitStack() as stack:
        for _ in range(4):
            session = http()
            servers.wait_for(lambda: session.head(url).ok)  # noqa: B023 (as the busy page does)
            assert stack.enter_context(Visitor(url, session=session)).ask("add")["count"] == 1
        assert [http().head(server.url).status_code for server in behind] == [503, 503]
    assert [http().head(server.url).status_code for server in behind] == [200, 200]

    page = new_page(allow="WebSocket|404|502")
    page.goto(url)
    page.get_by_role("button").click()
    expect(page.get_by_role("button")).to_have_text("1")
    kernel = page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")
    (host,) = [server for server in behind if http().get(f"{server.url}api/kernels/{kernel}").ok]
    host.stop()
    page.reload()
    page.get_by_role("button").click()
    expect(page.get_by_role("button")).to_have_text("1")
