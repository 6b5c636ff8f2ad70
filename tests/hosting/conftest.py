import pytest

from tests.support import servers
from tests.support.counter import COUNTER


@pytest.fixture(scope="session")
def counter(tmp_path_factory):
    return servers.write_notebook(tmp_path_factory.mktemp("counter") / "counter.ipynb", COUNTER)


@pytest.fixture(scope="session")
def classroom(counter):
    """A server for 30, under a path. Tests leave its kernels as they found them."""
    with servers.serve_notebook(counter, max_visitors=30, base_url="cards") as server:
        yield server
