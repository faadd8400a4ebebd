"""Each test upgrades or damages a small install: cutcard's core, and a kernel in three files."""

import os
import shutil
import subprocess
import sys

import pytest

from cutcard.kernels import sources

FILES = {
    "__init__.py": "",
    "constants.py": "BONUS = 1\n",
    "steps.py": """
from cutcard.constants import (
    BONUS,
)
from cutcard.kernels.jit import step

@step
def add_bonus(points):
    return points + BONUS
""",
    "paying.py": """
from cutcard import steps
from cutcard.kernels.jit import kernel

@kernel
def pay(points):
    return steps.add_bonus(points)
""",
}
ASK = "from cutcard.paying import pay; print(pay(10), 'kept' if pay.stats.cache_hits else 'new')"


def ask(package, first="pass"):
    settings = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA_")}
    command = [sys.executable, "-B", "-c", f"{first}; {ASK}"]
    return subprocess.check_output(command, cwd=package.parent, env=settings, text=True).strip()


def entries(package):
    return sorted(package.rglob("*.nb[ci]"))


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    package = tmp_path_factory.mktemp("install") / "cutcard"
    for part in ("core", "kernels"):
        shutil.copytree(sources.PACKAGE / part, package / part)
    for name, text in FILES.items():
        (package / name).write_text(text)
    assert ask(package) == "11 new"
    return package


@pytest.fixture
def package(compiled, tmp_path):
    return shutil.copytree(compiled, tmp_path / "cutcard")


def test_a_constant_two_imports_away_is_noticed_and_old_entries_go(package):
    old = [*entries(package), package / "__pycache__/kernels.pay-5.py311.nbi"]
    old[-1].touch()
    (package / "constants.py").write_text("BONUS = 2\n")
    assert ask(package) == "12 new"
    assert len(entries(package)) == 1
    assert entries(package)[0] not in old


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda kept: kept[:500] + bytes([kept[500] ^ 1]) + kept[501:]],
    ids=["emptied", "one bit flipped"],
)
def test_a_damaged_entry_is_rebuilt(package, damage):
    (entry,) = entries(package)
    entry.write_bytes(damage(entry.read_bytes()))
    assert [ask(package), ask(package)] == ["11 new", "11 kept"]


def test_an_upgrade_under_a_running_process_does_not_poison_the_cache(package):
    upgrade = (
        "import time, pathlib, cutcard.core, cutcard.constants as old; time.sleep(0.05); "
        "pathlib.Path(old.__file__).write_text('BONUS = 2')"
    )
    assert [ask(package, upgrade), ask(package)] == ["11 new", "12 new"]
