"""Unpacks conda-forge's Windows packages into a folder: conda.py FOLDER PACKAGE..."""

import asyncio
import sys
from pathlib import Path

from rattler import Gateway, Subdir, install, solve

WINDOWS = Subdir("win-64")


async def unpack(folder: Path, packages: list[str]) -> None:
    downloads = folder.with_name("conda-downloads")
    found = await solve(["conda-forge"], packages, Gateway(downloads), [WINDOWS, "noarch"])
    await install(found, folder, cache_dir=downloads, platform=WINDOWS, show_progress=False)


if __name__ == "__main__":
    asyncio.run(unpack(Path(sys.argv[1]), sys.argv[2:]))
