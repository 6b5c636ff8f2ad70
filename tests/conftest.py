import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import tutor.hosting  # noqa: F401 (before nbformat, which then loads seconds sooner)
from tutor.ui.screens.stage import served_stages

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "tutor",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("tutor")

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or its idle threads spin in every Python that loads NumPy

# Fixtures that take seconds to start. All the tests that use one of them go to the same worker.
COSTLY = ("lab", "classroom", "site", "server")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a browser or a server."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    for item in items:
        costly = [name for name in COSTLY if name in item.fixturenames]
        item.add_marker(pytest.mark.xdist_group(costly[0] if costly else item.path.stem))
        if costly:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all the modules and tests again
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def no_course_is_left_served():
    """A command that a test runs in this process names its course in the environment, and it is read once."""
    yield
    os.environ.pop("TUTOR_LESSONS", None)
    served_stages.cache_clear()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """An export with the teacher's course in tests/site/homework, served under a path at `.url`."""
    from tests.support import browsers, sites

    browsers.require(shutil.which("npm"), "Node.js is not installed")
    root = tmp_path_factory.mktemp("www")
    sites.export(root, "--lessons", Path(__file__).with_name("site") / "homework")
    with sites.host(root) as server:
        yield server


def pytest_terminal_summary(terminalreporter):
    """Skipped browser tests must not pass for passed ones."""
    skipped = [r for r in terminalreporter.stats.get("skipped", ()) if "NO BROWSER" in str(r.longrepr)]
    if skipped:
        terminalreporter.section(f"NO BROWSER: {len(skipped)} tests WERE NOT RUN", "!", red=True, bold=True)
