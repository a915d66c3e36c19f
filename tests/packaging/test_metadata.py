"""What the packages say by hand agrees with the project."""

import importlib
import re
import tomllib
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

from packaging.requirements import Requirement

from klondike_qt import __version__
from klondike_qt.paths import languages

ROOT = Path(__file__).parents[2]
PACKAGING = ROOT / "packaging"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_appstream_names_this_version_and_these_commands() -> None:
    (file,) = PACKAGING.glob("linux/*.metainfo.xml")
    component = ElementTree.parse(file)
    assert component.findall("releases/release")[0].get("version") == __version__
    commands = {binary.text for binary in component.findall("provides/binary")}
    assert commands == {*PROJECT["scripts"], *PROJECT["gui-scripts"]}


def test_the_desktop_entry_is_in_every_language() -> None:
    entry = ConfigParser(interpolation=None)
    entry.read(PACKAGING / "linux/klondike-qt.desktop", "utf-8")
    missing = [code for code in languages() if f"Comment[{code}]" not in entry["Desktop Entry"]]
    assert missing == ["en"]


def test_the_windows_installer_is_in_every_language() -> None:
    script = (PACKAGING / "windows/installer.nsi").read_text("utf-8")
    assert set(re.findall(r"^!insertmacro Language (\w+)", script, re.MULTILINE)) >= {*languages()}


def test_every_dependency_is_pinned_within_its_range_and_has_a_notice() -> None:
    lines = (PACKAGING / "requirements.txt").read_text("utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if line.count("==") == 1 and ";" not in line)
    notices = (PACKAGING / "licenses/README.txt").read_text("utf-8")
    for needed in map(Requirement, PROJECT["dependencies"]):
        assert pins[needed.name] in needed.specifier
        assert needed.name.partition("_")[0] in notices


def test_qts_notices_are_for_the_version_that_ships() -> None:
    title = (PACKAGING / "licenses/Qt-third-party.txt").read_text("utf-8").splitlines()[0]
    pins = (PACKAGING / "requirements.txt").read_text("utf-8").splitlines()
    assert f"PySide6_Essentials=={title.split()[-1]}" in pins


def test_the_manual_pages_are_made_from_the_two_parsers():
    rules = (ROOT / "packaging/linux/debian/rules").read_text(encoding="utf-8")
    modules = map(importlib.import_module, re.findall(r"--module (\S+)", rules))
    assert [each._parser().prog for each in modules] == ["klondike-qt", "klondike-cli"]
