"""The script that tries an installed game keeps up with the game."""

import subprocess
import sys
import sysconfig
from pathlib import Path


def test_the_smoke_test_passes_on_this_installation(qapp):
    script = Path(__file__).parents[2] / "packaging/smoke.py"
    command = [sys.executable, script, sysconfig.get_path("scripts")]
    assert subprocess.check_output(command, text=True).splitlines()[-1] == "ok: no error"
