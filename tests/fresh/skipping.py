"""A test that needs a missing system library skips and names it. In CI it fails instead."""

import importlib
import os
import re

import pytest

MISSING = re.compile(r"^(?:E +)?ImportError: (lib\S+): cannot open shared object", re.MULTILINE)
NEEDS_EVERYTHING = bool(os.environ.get("KLONDIKE_NEEDS_EVERYTHING"))
USED_THE_VOICE = pytest.StashKey[bool]()


def missing_library(module):
    try:
        importlib.import_module(module)
    except ImportError as error:
        if found := MISSING.search(f"ImportError: {error}"):
            return found[1]
        raise
    return None


def reason_for(library):
    return f"needs the system library {library}"


def settle(report, path, library=None):
    """Turns a failure into a skip or, where everything must run, a skip into a failure."""
    if NEEDS_EVERYTHING:
        if report.skipped and "Skipped: needs " in str(report.longrepr):
            report.outcome, report.longrepr = "failed", f"{report.longrepr[2]}, which CI must have"
    elif report.failed:
        found = MISSING.search(report.longreprtext)
        if library := found[1] if found else library:
            report.outcome = "skipped"
            report.longrepr = str(path), 1, f"Skipped: {reason_for(library)}"
    return report


class Skipping:
    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector):
        return settle((yield), collector.path)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item):
        report = yield
        blame_the_voice = report.failed and USED_THE_VOICE in item.stash
        library = missing_library("PySide6.QtTextToSpeech") if blame_the_voice else None
        return settle(report, item.path, library)

    @pytest.fixture
    def voice_may_be_missing(self, request, monkeypatch):
        """The voice loads its libraries in a child process, so no ImportError reaches the test."""
        from klondike_qt.model import child

        def noting(flag, command=child.child_command):
            if flag == "--internal-voice":
                request.node.stash[USED_THE_VOICE] = True
            return command(flag)

        monkeypatch.setattr(child, "child_command", noting)


class WithoutQt:
    """Stands in for pytest-qt, which ends the whole run if Qt cannot be loaded."""

    def __init__(self, library):
        self.reason = reason_for(library)

    def pytest_report_header(self):
        return f"Qt {self.reason}, so its tests are skipped. See docs/contributing.md."

    @pytest.fixture(scope="session")
    @classmethod
    def qapp(cls):
        pytest.skip(reason_for(missing_library("PySide6.QtWidgets")))

    @pytest.fixture
    def qtbot(self, qapp):
        pass


def install(config):
    plugins = config.pluginmanager
    plugins.register(Skipping())
    if library := missing_library("PySide6.QtWidgets"):
        plugins.set_blocked("pytest-qt")
        plugins.register(WithoutQt(library))
