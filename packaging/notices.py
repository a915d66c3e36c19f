"""Gathers the licence texts of all that a bundle holds. Runs in the build's environment."""

import platform
import shutil
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

TEXTS = Path(__file__).parent / "licenses"
DISTRIBUTIONS = ("klondike-qt", "platformdirs", "tqdm", "pyinstaller")


def gather(folder: Path) -> None:
    shutil.copytree(TEXTS, folder)
    for name in DISTRIBUTIONS:
        files = distribution(name).files or []
        texts = [file.read_text("utf-8") for file in files if file.parent.name == "licenses"]
        if not texts:
            raise SystemExit(f"{name} came without its licence")
        (folder / f"{name}.txt").write_text("\n".join(texts), "utf-8")

    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next((file for home in homes for file in home.glob("LICENSE*.txt")), None)
    if not python:
        raise SystemExit("this Python came without its LICENSE.txt")
    shutil.copyfile(python, folder / "Python.txt")

    versions = {name: version(name) for name in (*DISTRIBUTIONS, "PySide6_Essentials")}
    summary = folder / "README.txt"
    text = summary.read_text("utf-8").format(python=platform.python_version(), **versions)
    summary.write_text(text, "utf-8")


if __name__ == "__main__":
    gather(Path(sys.argv[1]))
