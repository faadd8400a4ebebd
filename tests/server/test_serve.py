"""`cutcard serve` as a process: its addresses, its pipe, and how it stops."""

import shutil
import stat
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from cutcard.client import Client, UnreachableError
from tests.server.process import CUTCARD, ServerProcess
from tests.server.rig import require

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(server, *command):
    return subprocess.run(
        command, env=server.environment, capture_output=True, text=True, timeout=200, input=""
    )


def test_by_default_only_the_owner_of_this_machine_gets_in(dealer):
    pipe = dealer.folder / "CoreFxPipe_BlackJack"
    assert dealer.addresses["pipe"] == str(pipe)
    assert stat.S_IMODE(pipe.stat().st_mode) == 0o600
    sockets = psutil.Process(dealer.process.pid).net_connections()
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}


def test_a_second_server_leaves_a_live_pipe_alone(dealer, peer):
    second = run(dealer, *CUTCARD, "serve", "--port", "0", "--tcp-port", "0")
    assert second.returncode == 2
    assert "in use by another server" in second.stderr
    assert peer(dealer, "pipe").ask("commit")["type"] == "commitment"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--port 70000", "--port must be"),
        ("--public-url cards.example.org", "must be like https://"),
        ("--max-rate 0", "--max-rate must be"),
        ("--tls-key key.pem", "needs --tls-cert"),
    ],
)
def test_bad_options(cutcard, flags, cause):
    assert cutcard(f"serve {flags}").is_refusal(cause)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--port {port}", "already in use"),
        ("--tls-cert {folder}/out", "PEM"),
        ("--port 0 --tcp-port 0 --pipe {folder}/out", "cannot make the pipe"),
    ],
)
def test_what_cannot_be_opened(dealer, flags, cause):
    words = flags.format(port=dealer.port, folder=dealer.folder).split()
    refused = run(dealer, *CUTCARD, "serve", *words)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1), refused.stderr
    assert cause in refused.stderr


def test_play_is_logged_and_everyone_is_told_of_the_end(peer):
    with ServerProcess("--decks", 2, "--pipe", "Other") as server:
        ann, bo = peer(server, "pipe"), peer(server, "ws")
        ann.say("Ann")
        assert bo.ask("join", table="house")["view"]["rules"]["decks"] == 2
        while "Ann bets 10." not in server.output:
            time.sleep(0.02)
        assert server.stop() == 0
        assert ann.rest()[-2:] == ["ROUNDOVER", "NEWDEAL"]
        assert next(m for m in iter(bo.hear, None) if "code" in m)["code"] == "closing"
        assert not (server.folder / "CoreFxPipe_Other").exists()
        assert server.errors == ""


def test_the_compiler_does_not_outlive_a_killed_server(tmp_path):
    server = ServerProcess()
    server.environment["NUMBA_CACHE_DIR"] = str(tmp_path)
    with server:
        while not (compilers := psutil.Process(server.process.pid).children()):
            time.sleep(0.02)
    with suppress(psutil.NoSuchProcess):
        while compilers[0].status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.05)
    assert not list(tmp_path.rglob("*.nbc"))


def test_tls(tmp_path, monkeypatch):
    require(shutil.which("openssl"), "openssl is not on the PATH")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=x -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    with ServerProcess("--tls-cert", cert, "--tls-key", key) as server:
        with pytest.raises(UnreachableError, match="certificate"):
            Client(server.addresses["tcp"])
        monkeypatch.setenv("SSL_CERT_FILE", str(cert))
        with Client(server.addresses["tcp"]) as ann:
            ann.create("cribbage")
            assert ann.seated.link.startswith("https://")
            with Client(ann.seated.link) as bo:
                assert len(bo.join().legal) == 15
        assert (server.stop(), server.errors) == (0, "")


def test_powershell_plays_over_the_pipe(dealer):
    require(shutil.which("pwsh"), "PowerShell (pwsh) is not on the PATH")
    script = EXAMPLES / "Play-Blackjack.ps1"
    played = run(dealer, "pwsh", "-NoProfile", "-File", script, "-Name", "Zoë", "-Rounds", "5")
    assert played.returncode == 0, played.stderr
    assert played.stdout.startswith("Welcome to the house table, Zoë.")
    assert played.stdout.count("You bet 10.") == 5
    assert "Goodbye" in played.stdout


def test_the_example_bot(inner):
    address = f"127.0.0.1:{inner().tcp_port}"
    played = subprocess.check_output([sys.executable, EXAMPLES / "bot.py", address, "3"], text=True)
    assert played.count("The round is over.") == 3


def test_a_shared_server_is_joined_from_another_network_namespace():
    """Both ends are namespaces made here, with one cable between them and no other way out."""
    isolated = ("unshare", "--user", "--map-root-user", "--net")
    has_tools = all(map(shutil.which, ("unshare", "nsenter", "ip")))
    cable = ("ip", "link", "add", "near", "type", "veth", "peer", "name", "far")
    allowed = has_tools and subprocess.run([*isolated, *cable], capture_output=True).returncode == 0
    require(allowed, "network namespaces are not available (they need unshare, nsenter and ip)")

    def inside(process):
        return (
            "nsenter",
            "--target",
            str(process.pid),
            "--user",
            "--net",
            "--preserve-credentials",
        )

    def hold(*namespace):
        command = [*namespace, "sh", "-c", "echo && cat"]
        holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert holder.stdout.readline()
        return holder

    with hold(*isolated) as near, hold(*inside(near), "unshare", "--net") as far:
        subprocess.check_call([*inside(near), *cable, "netns", str(far.pid)])
        for end, name, address in ((near, "near", "10.9.8.1/24"), (far, "far", "10.9.8.2/24")):
            subprocess.check_call([*inside(end), "ip", "address", "add", address, "dev", name])
            subprocess.check_call([*inside(end), "ip", "link", "set", name, "up"])
        with ServerProcess("--share", prefix=inside(near)) as server:
            assert server.addresses["page"] == f"http://10.9.8.1:{server.port}"
            assert stat.S_IMODE(Path(server.addresses["pipe"]).stat().st_mode) == 0o666
            for address in (server.addresses["page"], server.addresses["tcp"]):
                played = run(
                    server, *inside(far), *CUTCARD, "join", address, "--bet=5", "--coach=off"
                )
                assert played.returncode == 0, played.stderr
                assert "You bet 5." in played.stdout
            play_an_invite_across_a_restart(server, inside(far))


def play_an_invite_across_a_restart(server, far_away):
    answers = server.folder / "answers"
    answers.write_text("1 2\n1\n2\n3\n4\n" * 200)
    with Client(server.addresses["pipe"]) as ann, answers.open() as typed:
        state = ann.create("cribbage", "Ann", rules={"target": 61})
        assert ann.seated.link.startswith("http://10.9.8.1:")
        command = [*far_away, *CUTCARD, "join", ann.seated.link, "--name=Bo", "--coach=off"]
        streams = {"stdin": typed, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=server.environment, **streams) as bo:
            try:
                has_restarted = False
                while not state.over:
                    if state.view.deal == 2 and not has_restarted:
                        server.kill()
                        server.start()
                        has_restarted = True
                    assert bo.poll() in (None, 0)
                    state = ann.act(state.legal[0]) if state.legal else ann.wait(1)
                told, _ = bo.communicate(timeout=200)
            finally:
                bo.kill()
    mine, theirs = state.view.scores
    assert "Back at the table." in told
    assert f"{theirs} to {mine}." in told.partition("Game over.")[2]
