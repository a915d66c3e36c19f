"""Who runs and who saves, when the folder or the environment is not as it should be."""

import os
import subprocess
import sys

import pytest

from klondike_qt.app.instance import Instance
from klondike_qt.app.request import Request
from tests.desktop import ROOT
from tests.player import wait_until

SECOND_START = """
import sys, pathlib
from PySide6.QtCore import QCoreApplication
from klondike_qt.app.instance import Instance, Request
application = QCoreApplication([])
sys.exit(Instance(pathlib.Path(sys.argv[1])).claim(Request(number=7)))
"""

# On Windows, Qt warns of that.
no_folder_for_the_lock = pytest.mark.qt_log_ignore("unexpected locking error 3", extend=True)


@pytest.fixture
def start(qapp):
    instances = []

    def start_in(folder):
        instances.append(Instance(folder))
        assert instances[-1].claim(Request())
        instances[-1].listen()
        return instances[-1]

    yield start_in
    for instance in instances:
        instance.release()


@pytest.fixture
def blocked(tmp_path):
    """A folder that cannot be made, as on a full disk, until its parent is unlinked."""
    (tmp_path / "data").touch()
    return tmp_path / "data/game"


def handed_over(first, folder, **variables):
    requests = []
    first.requested.connect(requests.append)
    command = [sys.executable, "-c", SECOND_START, folder]
    with subprocess.Popen(command, env=os.environ | variables, cwd=ROOT) as second:
        wait_until(lambda: second.poll() is not None)
    return second.returncode == 0 and [request.number for request in requests] == [7]


def test_a_second_start_with_another_temporary_folder_hands_over(start, tmp_path):
    assert handed_over(start(tmp_path / "data"), tmp_path / "data", TMPDIR=str(tmp_path))


@no_folder_for_the_lock
def test_a_start_without_room_for_the_lock_still_answers_and_takes_it_later(start, blocked):
    first = start(blocked)
    assert handed_over(first, blocked)
    blocked.parent.unlink()
    wait_until((blocked / "running.lock").exists)
    assert first.may_save()


@no_folder_for_the_lock
def test_it_never_saves_again_if_another_start_got_the_lock_first(start, blocked):
    first = start(blocked)
    blocked.parent.unlink()
    second = start(blocked)
    assert (first.may_save(), second.may_save()) == (False, True)
    assert handed_over(second, blocked)
    second.release()
    assert not first.may_save()


# Root may write anywhere, so it becomes nobody, once all is imported.
AS_A_PLAIN_USER = """
import os, sys, pathlib, PySide6.QtNetwork
from PySide6.QtCore import QCoreApplication
from klondike_qt.app.instance import Instance, Request
application = QCoreApplication([])
os.chdir(sys.argv[1])
if os.getuid() == 0:
    os.setuid(65534)
instance = Instance(pathlib.Path("/proc/self/cwd"))
print(instance.claim(Request()), instance.may_save())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="checks made only on Linux")
@pytest.mark.parametrize("lock", ["", "4194303\nklondike-qt\n"])
def test_a_stale_lock_in_a_read_only_folder_stops_no_start(tmp_path, lock):
    (tmp_path / "running.lock").write_text(lock)
    tmp_path.chmod(0o555)
    output = subprocess.check_output([sys.executable, "-c", AS_A_PLAIN_USER, tmp_path], cwd=ROOT)
    tmp_path.chmod(0o755)
    assert output.split() == [b"True", b"True"]
