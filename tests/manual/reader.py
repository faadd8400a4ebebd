"""Someone who types the manual's commands, and answers any prompt with `quit`.

Every address in an example stands for a server of the test's own, on loopback.
"""

import importlib
import io
import json
import re
import runpy
import shutil
import socket
import subprocess
import sys
import tomllib
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from cutcard.cli import launch
from cutcard.protocol import addresses
from tests.server.process import ServerProcess
from tests.server.rig import require

ROOT = Path(__file__).parents[2]
# A code span that starts with one of these is a command. `Reader` must have a method for it.
PROGRAMS = ("cutcard", "make", "uv", "pip", "python", "pytest", "npm", "curl", "nc", "pwsh", "dask")
# It leaves game 1, with the leak "soft 18 against a 9", and its record.
FIRST_GAME = ("--bet", "10", "--stack", "AC 9D 7C 8S", "--record", "game.json")


class Reader(ExitStack):
    def __init__(self, cutcard, server, monkeypatch):
        super().__init__()
        self._cutcard, self._server, self._monkeypatch = cutcard, server, monkeypatch
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._dask_port = free.getsockname()[1]
        self._own_addresses = {
            "127.0.0.1:8121": f"127.0.0.1:{server.port}",
            "192.168.1.20:8122": f"127.0.0.1:{server.tcp_port}",
            "HOST:8786": f"127.0.0.1:{self._dask_port}",
        }
        self._invite = None
        monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
        self._type("s\n", "blackjack", "play", *FIRST_GAME)

    def run(self, words):
        """What the command prints."""
        for shown, own in self._own_addresses.items():
            words = [word.replace(shown, own) for word in words]
        program, *arguments = (self._invite if "/join/" in word else word for word in words)
        assert hasattr(self, f"run_{program}"), f"no test runs {words}"
        return getattr(self, f"run_{program}")(*arguments)

    def run_cutcard(self, *words):
        if words[:1] == ("serve",):
            with ServerProcess(*words[1:], "--host", "127.0.0.1") as server:
                assert (server.stop(), server.errors) == (0, "")
                return server.output
        if not words:
            self._monkeypatch.setattr(addresses, "WEB_PORT", self._server.port)
            self._monkeypatch.setattr(launch, "_open_browser", print)
            self._monkeypatch.setattr(launch, "run_server", None)  # It must find the running one.
        printed = self._type("quit\n", *words)
        if invite := re.search(r"http://\S+/join/\w+", printed):
            self._invite = invite[0]
        return printed

    def run_curl(self, *words):
        require(shutil.which("curl"), "curl is not on the PATH")
        answer = _output("curl", "--fail", "--noproxy", "*", *words)
        assert json.loads(answer)
        return answer

    def run_pwsh(self, script, *words):
        require(shutil.which("pwsh"), "PowerShell (pwsh) is not on the PATH")
        return _output("pwsh", ROOT / script, *words, "-Rounds", "1", env=self._server.environment)

    def run_dask(self, role, *words):
        own = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        own += ["--port", str(self._dask_port)] if role == "scheduler" else ["--no-nanny"]
        command = [sys.executable, "-m", "dask", role, *words, *own]
        process = self.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        self.callback(process.kill)
        assert any("Scheduler at" in line or "Registered to" in line for line in process.stderr)
        return ""

    def run_uv(self, run, program, *words):
        """The tests already run in uv's environment."""
        assert run == "run"
        return self.run([program, *words])

    def run_python(self, flag, module, *redirection):
        """A module that generates a file. Nothing is written, and the file must be up to date."""
        assert flag == "-m"
        written = {}
        with self._monkeypatch.context() as patch, redirect_stdout(io.StringIO()) as printed:
            patch.setattr(Path, "write_text", lambda path, text, **_: written.update({path: text}))
            runpy.run_path(importlib.import_module(module).__file__, run_name="__main__")
        if redirection:
            written[ROOT / redirection[1]] = printed.getvalue()
        assert written and all(path.read_text("utf-8") == text for path, text in written.items())
        return ""

    def run_make(self, target, *settings):
        """A dry run, since these are the checks themselves. `.ci/run` must run each in full."""
        require(shutil.which("make"), "make is not on the PATH")
        in_ci = re.findall(r"\bmake (.*)", (ROOT / ".ci/run").read_text("utf-8"))
        assert target in ("run", "benchmark", *" ".join(in_ci).split())
        for topic in " ".join(settings).removeprefix("ARGS=").split():
            assert (ROOT / f"benchmarks/{topic}.py").exists()
        return _output("make", "--dry-run", "-C", ROOT, target, *settings)

    def run_pip(self, install, what):
        """`make check-install` does the installing. Here, only the extra must exist."""
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        assert install == "install"
        assert what in [f".[{extra}]" for extra in project["optional-dependencies"]]
        return ""

    def _type(self, typed, *words):
        self._monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        result = self._cutcard("", *words)
        assert result.status == 0, (words, result.err)
        return result.out


def _output(*command, env=None):
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout
