"""Runs a command, and its workers, each in a fork of a Python that has done the imports already.

For a small film, starting Python is most of the work. Every fork is a process of its own, in which
no film has run. What a fork cannot show, such as a kill or another environment, takes a new Python.
"""

import os
import runpy
import subprocess
import sys
import tempfile
from functools import cache
from multiprocessing import forkserver, reduction
from multiprocessing.context import ForkServerProcess
from pathlib import Path
from unittest import mock

from tokentrip import processes

#: Python and the libraries read variables that start so only once.
_READ_AT_START = ("PYTHON", "PATH", "HOME", "XDG_", "HF_", "LANG", "LC_", "TZ", "TMP", "OMP_")
#: Commands set these themselves, which in a fork would be too late.
_SET_LATER = {"HF_HUB_DISABLE_PROGRESS_BARS": "1", "PYTHONSAFEPATH": "1"}
#: The environment before any test has changed it.
USUAL = {}


def is_possible():
    """macOS cannot fork safely, and Windows not at all."""
    return sys.platform == "linux" and _start_up(os.environ) == _start_up(USUAL)


def run(arguments, cwd=None):
    """As `subprocess.run` does `python -m tokentrip`, with its output captured as text."""
    _start_server()
    with tempfile.TemporaryFile("a+") as out, tempfile.TemporaryFile("a+") as err:
        command = _Fork(target=_command, args=(arguments, cwd or Path.cwd()))
        command.streams = out.fileno(), err.fileno()
        command.start()
        try:
            command.join()
        finally:
            command.kill()
        for stream in (out, err):
            stream.seek(0)
        return subprocess.CompletedProcess(arguments, command.exitcode, out.read(), err.read())


def _start_up(environment):
    return {k: v for k, v in (environment | _SET_LATER).items() if k.startswith(_READ_AT_START)}


@cache
def _start_server():
    path = os.pathsep.join(filter(None, [USUAL.get("PYTHONPATH"), str(Path(__file__).parent)]))
    forkserver.set_forkserver_preload(["warm_up"])
    with mock.patch.dict(os.environ, USUAL | _SET_LATER | {"PYTHONPATH": path}, clear=True):
        forkserver.ensure_running()


def _command(arguments, cwd):
    os.chdir(cwd)
    sys.argv = ["tokentrip", *arguments]
    runpy.run_module("tokentrip", run_name="__main__")


class _Fork(ForkServerProcess):
    """Has its parent's environment and output, and forks its own workers from the same server."""

    streams = (1, 2)

    def __getstate__(self):
        key = getattr(forkserver._forkserver, "_forkserver_authkey", None)  # from Python 3.14
        streams = [reduction.DupFd(each) for each in self.streams]
        return vars(self) | {"streams": streams, "environment": dict(os.environ), "key": key}

    def run(self):
        for number, stream in enumerate(self.streams, 1):
            os.dup2(stream.detach(), number)
        os.environ.clear()
        os.environ.update(self.environment)
        vars(forkserver._forkserver).update(
            ensure_running=lambda: None, _forkserver_authkey=self.key
        )
        with mock.patch.object(processes, "SpawnProcess", _Fork):
            super().run()
