"""`.ci/check-release` installs a release in $CUTCARD_RELEASE, and runs these checks beside it."""

import os
import sys
from pathlib import Path

import pytest

from tests.release.installs import Install


@pytest.fixture(scope="session")
def checkout():
    """The release's own source, manual and examples."""
    return Path(os.environ["CUTCARD_RELEASE"])


@pytest.fixture(scope="session")
def release(checkout):
    return Install(str(checkout / ".venv/bin/python"))


@pytest.fixture(scope="session")
def today():
    return Install(sys.executable)


@pytest.fixture
def later_release(checkout):
    if checkout.name == "cd375f6":
        pytest.skip("the first release did not have this")
