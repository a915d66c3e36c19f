"""Skips for a missing library, tried on a small suite of their own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CONFTEST = """
from tests.fresh import skipping
def pytest_configure(config): config.pluginmanager.register(skipping.Skipping())
"""
NO_LIBRARY = "raise ImportError('libnone.so.1: cannot open shared object file')"
TESTS = f"""
import pytest
def test_library(): {NO_LIBRARY}
def test_program(): pytest.skip("needs a program")
def test_elsewhere(): pytest.skip("only on Windows")
def test_a_real_fault(): import no_such_module
"""


@pytest.mark.parametrize(
    ("strict", "summary"), [("", "1 failed, 4 skipped"), ("1", "3 failed, 1 skipped, 1 error")]
)
def test_only_what_is_missing_skips_and_in_ci_nothing_may_be(tmp_path, strict, summary):
    for name, text in {"conftest": CONFTEST, "test_a": TESTS, "test_b": NO_LIBRARY}.items():
        (tmp_path / f"{name}.py").write_text(text)
    env = os.environ | {
        "KLONDIKE_NEEDS_EVERYTHING": strict,
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    command = [sys.executable, "-m", "pytest", "-rs", "--continue-on-collection-errors"]
    output = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    assert summary in output
    assert ("needs the system library libnone.so.1" in output) == (not strict)
