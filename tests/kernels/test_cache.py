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
    "listing.py": """
import numpy as np

from cutcard.kernels.jit import kernel, lean_kernel

@lean_kernel
def last(numbers):
    return numbers[-1]

@kernel
def ending_in_last(numbers):
    made = np.zeros(2)
    made[1] = last(numbers)
    return made
""",
}
ASK = "from cutcard.paying import pay; print(pay(10), 'kept' if pay.stats.cache_hits else 'new')"


LISTING = """
import sys, numpy as np
from cutcard.listing import ending_in_last, last
for call in (last, ending_in_last)[:{calls}]:
    print(call(np.array([1, 7])), "kept" if call.stats.cache_hits else "new")
"""


def ask(package, first="pass"):
    return run(package, f"{first}; {ASK}")


def run(package, program):
    settings = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA_")}
    command = [sys.executable, "-B", "-c", program]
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


def test_kept_kernels_load_without_the_compiler_which_still_works_after_them(package):
    """This leans on private parts of Numba. A kernel that lacked its runtime would crash."""
    lean, both = (LISTING.format(calls=calls) for calls in (1, 2))
    assert run(package, lean) == "7 new"
    assert run(package, both).splitlines() == ["7 kept", "[0. 7.] new"]
    compiler_is_ready = "print('numba.np.polynomial.polynomial_core' in sys.modules)\n"
    other_types = "print(ending_in_last(np.array([2.5])))\n"
    program = both + compiler_is_ready + other_types + compiler_is_ready
    told = ["7 kept", "[0. 7.] kept", "False", "[0.  2.5]", "True"]
    assert run(package, program).splitlines() == told
