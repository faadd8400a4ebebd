"""What a game tells someone who does not know it: a table's rules, and the game's own words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Term:
    """A word of the game. Its `meaning` is a whole sentence, true at every table.

    `pattern` finds it in a text, as whole words in any case. The page uses it too, so it must be a
    regular expression that Python and JavaScript read alike.
    """

    pattern: str
    meaning: str

    def __str__(self) -> str:
        return self.meaning


@dataclass(frozen=True)
class HowToPlay:
    """One table's rules, short enough for a small screen.

    `scoring` is a table under its `headings`. A row has a figure, and what earns it.
    """

    title: str
    paragraphs: tuple[str, ...]
    headings: tuple[str, str]
    scoring: tuple[tuple[str, str], ...]
