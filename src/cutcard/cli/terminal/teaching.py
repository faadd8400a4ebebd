"""Teaching at the terminal: a table's rules as lines, and which terms are still to be explained."""

import re
from collections.abc import Iterable

from cutcard.core.columns import folded, text_table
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
    """Each term is explained once, unless what was said has already given its meaning."""

    def __init__(self) -> None:
        self.glossary: Iterable[Term] = ()
        self._explained: set[Term] = set()
        self._said: list[str] = []

    def note(self, text: str) -> None:
        self._said.append(text)

    def take(self) -> list[Term]:
        """Those that have come up since the last call, in the order that they did."""
        said, self._said = " ".join(self._said), []
        met = {
            term: found.start()
            for term in self.glossary
            if term not in self._explained
            and (found := re.search(rf"\b(?:{term.pattern})\b", said, re.IGNORECASE))
        }
        self._explained.update(met)
        return [term for term in sorted(met, key=met.__getitem__) if term.meaning not in said]
