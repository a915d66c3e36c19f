"""Builds installable packages into dist/. Each is built on the system that it is for."""

import argparse
import ast
import importlib.util
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
import time
from contextlib import suppress
from email.utils import formatdate
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build"
DIST = ROOT / "dist"
TOOLS = WORK / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
STAGE = WORK / "stage"
BUNDLE = STAGE / "klondike-qt"
VERSION = runpy.run_path(str(ROOT / "klondike_qt/__init__.py"))["__version__"]


def run(*command: str | Path, folder: Path = ROOT) -> None:
    print("+", *command, flush=True)
    subprocess.run(command, cwd=folder, check=True)


def install_debian_packages() -> None:
    """Those that debian/control names under Build-Depends."""
    check = ["dpkg-checkbuilddeps", str(HERE / "linux/debian/control")]
    if not shutil.which(check[0]) or subprocess.run(check).returncode:
        apt = ["sudo"] * (os.geteuid() != 0) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        run(*apt, "update")
        run(*apt, "build-dep", "--yes", "--no-install-recommends", HERE / "linux")


def freeze() -> None:
    """Bundles the game as its wheel installs it, so that the two cannot differ."""
    run(sys.executable, "-m", "venv", TOOLS.parent)
    python = TOOLS / "python"
    run(python, "-m", "pip", "install", "--quiet", "--requirement", HERE / "requirements.txt")
    run(python, "-m", "pip", "install", "--quiet", "--no-deps", "--force-reinstall", ROOT)
    # Has PySide unpack the Python code that it would otherwise compile at every start.
    run(python, "-c", "import os; os.environ['SBK_EMBED'] = '0'; import PySide6.QtCore")
    if STAGE.exists():
        shutil.rmtree(STAGE)
    run(python, HERE / "notices.py", STAGE / "work/licenses")
    folders = ("--distpath", STAGE, "--workpath", STAGE / "work")
    run(TOOLS / "pyinstaller", "--log-level=WARN", *folders, HERE / "klondike.spec", folder=STAGE)


def needed_modules() -> set[str]:
    """The game's own, and all that they import on this system, inside functions too."""
    names = set()
    for file in (ROOT / "klondike_qt").rglob("*.py"):
        names.add(".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    standard = names & sys.stdlib_module_names
    of_other_systems = {name for name in standard if not importlib.util.find_spec(name)}
    return {name for name in names - of_other_systems if not name.endswith("__main__")}


def check_imports() -> None:
    """Much is imported only when a player asks for it, so starting the game proves too little."""
    names = sorted(needed_modules())
    command = [BUNDLE / "klondike-cli", "--internal-imports"]
    subprocess.run(command, input=" ".join(names), text=True, check=True)
    print(f"The bundle imports all {len(names)} modules that the game needs.", flush=True)


def deb() -> Path:
    source = shutil.copytree(HERE / "linux", STAGE / "deb")
    maintainer = (source / "debian/control").read_text().split("Maintainer: ")[1].splitlines()[0]
    (source / "debian/changelog").write_text(
        f"klondike-qt ({VERSION}) unstable; urgency=medium\n\n"
        f"  * Package version {VERSION}.\n\n -- {maintainer}  {formatdate(localtime=True)}\n"
    )
    run("dpkg-buildpackage", "--build=binary", "--no-sign", folder=source)
    (package,) = STAGE.glob("*.deb")
    return package.replace(DIST / package.name)


def portable() -> Path:
    path = DIST / f"klondike-qt-{VERSION}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(path, "w:xz") as archive:
        archive.add(BUNDLE, f"klondike-qt-{VERSION}")
    return path


def makensis() -> str | Path:
    if sys.platform != "win32" or shutil.which("makensis"):
        return "makensis"
    usual = Path(os.environ["PROGRAMFILES(X86)"], "NSIS/makensis.exe")
    if not usual.exists():
        run("winget", "install", "--exact", "--id", "NSIS.NSIS")
    return usual


def windows() -> Path:
    if not (BUNDLE / "klondike-qt.exe").exists():
        raise FileNotFoundError(f"there is no Windows bundle in {BUNDLE}")
    path = DIST / f"klondike-qt-{VERSION}-windows-setup.exe"
    values = {"VERSION": VERSION, "BUNDLE": BUNDLE, "OUTPUT": path, "ICON": STAGE / "work/game.ico"}
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-DTRANSLATIONS={ROOT / 'translations'}"]
    options += [f"-D{name}={value}" for name, value in values.items()]
    run(makensis(), *options, HERE / "windows/installer.nsi")
    return path


def macos() -> Path:
    path = DIST / f"klondike-qt-{VERSION}-macos-{platform.machine()}.dmg"
    disk = STAGE / "disk"
    disk.mkdir()
    (STAGE / "Klondike Qt.app").rename(disk / "Klondike Qt.app")
    (disk / "Applications").symlink_to("/Applications")
    command = ("hdiutil", "create", "-ov", "-volname", "Klondike Qt", "-srcfolder", disk, path)
    # It fails with "Resource busy" while a scanner has the new image open.
    for seconds in (5, 15, 45):
        with suppress(subprocess.CalledProcessError):
            run(*command)
            return path
        time.sleep(seconds)
    run(*command)
    return path


TARGETS = {
    "deb": ("linux", deb),
    "portable": ("linux", portable),
    "windows": ("win32", windows),
    "macos": ("darwin", macos),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    parser.add_argument(
        "--only",
        choices=("bundle", "package"),
        help="one of the two steps; the Windows installer's second step also runs on Linux",
    )
    options = parser.parse_args()
    targets = dict.fromkeys(options.targets)
    for target in targets:
        runs_anywhere = (target, options.only) == ("windows", "package")
        if TARGETS[target][0] != sys.platform and not runs_anywhere:
            parser.error(f"{target} is built on {TARGETS[target][0]}, and this is {sys.platform}")
    os.umask(0o022)
    DIST.mkdir(exist_ok=True)
    try:
        if options.only != "package":
            if "deb" in targets or (sys.platform == "linux" and shutil.which("apt-get")):
                install_debian_packages()
            freeze()
            check_imports()
        if options.only != "bundle":
            for path in [TARGETS[target][1]() for target in targets]:
                print(f"{path}: {path.stat().st_size / 2**20:.1f} MiB")
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
