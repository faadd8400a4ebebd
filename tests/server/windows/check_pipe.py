"""The named pipe on Windows. Run it there with python, or anywhere else with wine.sh."""

import _winapi
import ctypes
import json
import msvcrt
import os
import secrets
import subprocess
import sys
import tempfile
import unittest
from http.client import HTTPConnection

from cutcard.client import Client

CUTCARD = [sys.executable, "-m", "cutcard"]


class Pipe(unittest.TestCase):
    def setUp(self):
        home = self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        os.environ["CUTCARD_HOME"] = home
        self.name = f"cutcard-{secrets.token_hex(4)}"
        self.path = rf"\\.\pipe\{self.name}"
        self.command = [*CUTCARD, "serve", "--json", "--quiet", "--pipe", self.name]
        self.command += ["--port", "0", "--tcp-port", "0", "--host", "127.0.0.1"]

    def start(self, *flags):
        server = self.enterContext(
            subprocess.Popen([*self.command, *flags], stdout=subprocess.PIPE)
        )
        self.addCleanup(server.kill)
        self.addresses = json.loads(server.stdout.readline())
        return server

    def open(self):
        _winapi.WaitNamedPipe(self.path, 10_000)
        return self.enterContext(open(self.path, "r+b", buffering=0))  # noqa: PTH123

    def test_text_clients_play(self):
        self.start()
        self.assertEqual(self.addresses["pipe"], self.path)
        self.open().close()  # One that comes and goes at once does not stop the next.
        pipe, rounds = self.open(), 0
        pipe.write("\ufeffZoë\r\n".encode())
        self.assertEqual(pipe.readline().decode(), "Welcome to the house table, Zoë.\n")
        while not (line := pipe.readline()).startswith(b"Goodbye"):
            self.assertTrue(line)
            if line == b"YOURMOVE\n":
                pipe.write(b"S\r\n")
            if line == b"NEWDEAL\n":
                rounds += 1
                pipe.write(b"NEWDEAL\r\n" if rounds < 5 else b"EXIT\r\n")
        self.assertEqual(rounds, 5)

    def test_a_table_shared_with_tcp_outlasts_a_kill(self):
        server = self.start()
        with Client(self.name) as ann, Client(self.addresses["tcp"]) as bo:
            ann.create("cribbage", "Ann")
            bo.act(bo.join(ann.seated.table, "Bo").legal[0])
            while not ann.state.legal:
                ann.wait()
            hand = ann.state.view.hand
            server.kill()
            server.wait()
            self.start()
            view = ann.act(ann.state.legal[0]).view
            self.assertEqual((view.phase, view.kept), ("play", hand[2:]))

    def test_a_worker_loads_numpy_and_answers(self):
        self.start()
        body, headers = b'{"rules": {"decks": 1}}', {"content-type": "application/json"}
        port = int(self.addresses["page"].rpartition(":")[2])
        http = HTTPConnection("127.0.0.1", port, timeout=900)
        self.addCleanup(http.close)
        http.request("POST", "/api/blackjack/edge", body, headers)
        self.assertLess(abs(json.load(http.getresponse())["ev"]), 0.01)

    def test_a_backup_restores_once_the_server_has_gone(self):
        def run(*words):
            return subprocess.run([*CUTCARD, *words], input="", capture_output=True, text=True)

        server, copy = self.start(), os.environ["CUTCARD_HOME"] + r"\copy.db"
        with Client(self.name) as ann:
            ann.create("cribbage", "Ann")
        self.assertIn("with 1 game", run("backup", copy).stdout)
        self.assertIn("is in use", run("restore", copy, "--yes").stderr)
        server.kill()
        server.wait()
        restored = run("restore", copy, "--yes")
        self.assertIn("with 1 game", restored.stdout, restored.stderr)

    def test_a_child_ends_with_its_parent(self):
        child = "from cutcard.core.children import *; follow_parent(); print(); time.sleep(900)"
        parent = "from cutcard.core.children import *; import subprocess; subprocess.run("
        parent += "[sys.executable, '-uc', sys.argv[1]], env=child_environment(), stdout=1)"
        with subprocess.Popen([sys.executable, "-c", parent, child], stdout=subprocess.PIPE) as one:
            self.assertTrue(one.stdout.readline())
            one.kill()
            one.communicate(timeout=60)  # The pipe stays open for as long as the child lives.

    def test_a_second_server_is_refused(self):
        self.start()
        second = subprocess.run(self.command, capture_output=True, text=True, timeout=100)
        self.assertEqual(second.returncode, 2)
        self.assertIn("in use by another server", second.stderr)

    def test_a_refusal_ends_with_both_closing_lines(self):
        self.start("--max-line", "50")
        pipe = self.open()
        pipe.write(b"A" * 60 + b"\n")
        self.assertEqual([pipe.readline() for _ in range(3)][1:], [b"ROUNDOVER\n", b"NEWDEAL\n"])

    def test_only_share_lets_other_users_in(self):
        for flags, is_open in (((), False), (("--share",), True)):
            self.start(*flags)
            rights = rights_to(self.open())
            self.assertEqual(rights.count("(A;"), 1 + is_open, rights)
            self.assertEqual(";AU)" in rights, is_open, rights)
            self.doCleanups()
            self.setUp()


def rights_to(pipe):
    """Its access list, as Windows writes one."""
    api, kernel_object, access_list = ctypes.windll.advapi32, 6, 4
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(pipe.fileno()))
    descriptor, text = ctypes.c_void_p(), ctypes.c_wchar_p()
    api.GetSecurityInfo(handle, kernel_object, access_list, *[None] * 4, ctypes.byref(descriptor))
    api.ConvertSecurityDescriptorToStringSecurityDescriptorW(
        descriptor, 1, access_list, ctypes.byref(text), None
    )
    return text.value


if __name__ == "__main__":
    unittest.main()
