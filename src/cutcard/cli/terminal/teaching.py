"""Teaching at the terminal: a table's rules as lines, and which terms are still to be explained."""

import re
from collections.abc import Iterable
from contextlib import suppress

from cutcard.cli.terminal import keyboard
from cutcard.core.columns import folded, text_table
from cutcard.core.home import terms_path
from cutcard.spec.how_to_play import HowToPlay, Term


def rules_lines(rules: HowToPlay, width: int) -> list[str]:
    figure, what = rules.headings
    columns = [
        (figure, "", [row[0] for row in rules.scoring]),
        (what, "", [row[1] for row in rules.scoring]),
    ]
    told = [line for paragraph in rules.paragraphs for line in folded("", paragraph, width)]
    return [
        f"How to play {rules.title}",
        *told,
        *(f"  {line}" for line in text_table(columns, width - 2)),
    ]


class NewTerms:
    """Each term is explained once, unless what was said has already given its meaning.

    What a person has been told is noted in a file. A script gets the same output in every run.
    """

    def __init__(self) -> None:
        self.glossary: Iterable[Term] = ()
        self._explained: set[str] = set()
        self._file = terms_path() if keyboard.is_a_person() else None
        if self._file:
            with suppress(OSError):
                self._explained.update(self._file.read_text("ascii", "replace").splitlines())
        self._said: list[str] = []

    def note(self, text: str) -> None:
        self._said.append(text)

    def take(self) -> list[Term]:
        """Those that have come up since the last call, in the order that they did."""
        said, self._said = " ".join(self._said), []
        met = {
            term: found.start()
            for term in self.glossary
            if term.pattern not in self._explained
            and (found := re.search(rf"\b(?:{term.pattern})\b", said, re.IGNORECASE))
        }
        self._explained.update(term.pattern for term in met)
        if self._file and met:
            with suppress(OSError):  # At worst, they are explained again.
                self._file.write_text("\n".join(sorted(self._explained)), "ascii", "replace")
        return [term for term in sorted(met, key=met.__getitem__) if term.meaning not in said]
