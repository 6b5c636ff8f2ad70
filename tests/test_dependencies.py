"""What the package imports, it declares."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_every_imported_library_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    providers = packages_distributions()
    modules = {name for path in (ROOT / "tutor").rglob("*.py") for name in imported(path.read_bytes())}
    libraries = {name.partition(".")[0] for name in modules} - {*sys.stdlib_module_names, "tutor"}
    assert "tornado" in libraries
    assert not [name for name in libraries if declared.isdisjoint(map(canonicalize_name, providers[name]))]


def test_the_constraints_hold_a_version_of_everything_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [line.split("==") for line in lines if not line.startswith("#")]
    versions = {canonicalize_name(name): version for name, version in pins}
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            if wanted.name != "pip":  # which comes with Python
                assert versions[canonicalize_name(wanted.name)] in wanted.specifier
