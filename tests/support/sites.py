"""Exports the static site, and serves it as any plain web host would."""

import gzip
import subprocess
import sys
from contextlib import contextmanager

from tests.support import servers

PATH = "school/cards/"


def export(root, *options):
    """`tutor export`, to a folder deep under the web host's root. Gives that folder."""
    subprocess.run([*servers.TUTOR, "export", root / PATH, *options], check=True, stdout=subprocess.DEVNULL)
    return root / PATH


@contextmanager
def host(root, port=0):
    """`python -m http.server`. `.url` is the site's address, and `.folder` its folder."""
    command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", root, port]
    with servers.Server(command, r"\((http://\S+)\)") as server:
        server.url, server.folder = server.url + PATH, root / PATH
        yield server


def gzipped_megabytes(folder):
    """What a visitor downloads before they can play, from a host that compresses."""
    later = ("numpy.zip", "icon-512.png")
    files = [folder / "index.html", *folder.glob("app-*/*"), *folder.glob("runtime-*/*")]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files if path.name not in later) / 1e6
