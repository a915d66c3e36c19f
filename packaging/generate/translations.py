"""Brings translations/ up to date with the source, and compiles it.

python packaging/generate/translations.py [LANGUAGE_CODE ...]

With codes it touches only those languages' files, and starts any that is new. Without, it does
every language, and the desktop entry.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))
DESKTOP_ENTRY = ROOT / "packaging/linux/klondike-qt.desktop"


def codes_in(folder: Path) -> list[str]:
    return sorted(path.stem.removeprefix("klondike_") for path in folder.glob("klondike_*.ts"))


def update(folder: Path, codes: list[str]) -> None:
    sources = sorted((ROOT / "klondike_qt").rglob("*.py"))
    extract = [SCRIPTS / "pyside6-lupdate", "-silent", "-no-obsolete", "-locations", "none"]
    # English needs only its plurals.
    if "en" in codes:
        english = folder / "klondike_en.ts"
        subprocess.run([*extract, "-pluralonly", *sources, "-ts", english], check=True)
    if others := [folder / f"klondike_{code}.ts" for code in codes if code != "en"]:
        subprocess.run([*extract, *sources, "-ts", *others], check=True)
    for path in others:
        if not path.with_suffix(".toml").exists():
            shutil.copy(ROOT / "translations/klondike_en.toml", path.with_suffix(".toml"))
    release(folder, codes)


def release(folder: Path, codes: list[str]) -> None:
    files = [folder / f"klondike_{code}.ts" for code in codes]
    # A running game has these mapped into memory, and loses its language if they are overwritten.
    for path in files:
        path.with_suffix(".qm").unlink(missing_ok=True)
    subprocess.run([SCRIPTS / "pyside6-lrelease", "-silent", *files], check=True)


def desktop_entry(folder: Path) -> str:
    """With each language's lines after the English ones."""
    text = re.sub(r"(?m)^\w+\[\w+\]=.*\n", "", DESKTOP_ENTRY.read_text(encoding="utf-8"))
    for code in reversed([code for code in codes_in(folder) if code != "en"]):
        grammar = tomllib.loads((folder / f"klondike_{code}.toml").read_text(encoding="utf-8"))
        for key, value in grammar["desktop"].items():
            end = text.index("\n", text.index(f"\n{key}=") + 1)
            text = f"{text[:end]}\n{key}[{code}]={value}{text[end:]}"
    return text


if __name__ == "__main__":
    translations = ROOT / "translations"
    update(translations, sys.argv[1:] or codes_in(translations))
    if not sys.argv[1:]:
        DESKTOP_ENTRY.write_text(desktop_entry(translations), encoding="utf-8", newline="\n")
