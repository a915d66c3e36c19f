"""Brings translations/ up to date with the source, and compiles it.

python packaging/generate/translations.py [NEW_LANGUAGE_CODE ...]
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))


def update(folder: Path, new_codes: list[str]) -> None:
    sources = sorted((ROOT / "klondike_qt").rglob("*.py"))
    english = folder / "klondike_en.ts"
    others = {*folder.glob("*.ts"), *(folder / f"klondike_{code}.ts" for code in new_codes)}
    others.discard(english)
    extract = [SCRIPTS / "pyside6-lupdate", "-silent", "-no-obsolete", "-locations", "none"]
    # English needs only its plurals.
    subprocess.run([*extract, "-pluralonly", *sources, "-ts", english], check=True)
    if others:
        subprocess.run([*extract, *sources, "-ts", *sorted(others)], check=True)
    # A running game has these mapped into memory, and loses its language if they are overwritten.
    for compiled in folder.glob("klondike_*.qm"):
        compiled.unlink()
    subprocess.run([SCRIPTS / "pyside6-lrelease", "-silent", english, *others], check=True)


if __name__ == "__main__":
    update(Path(ROOT, "translations"), sys.argv[1:])
