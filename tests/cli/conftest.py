import io
import sys

import pytest


@pytest.fixture
def typed(cutcard, monkeypatch):
    """Runs a game on piped input."""

    def run(lines, command, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        result = cutcard(command, *arguments)
        assert result.status == 0, result.err
        return result.out

    return run
