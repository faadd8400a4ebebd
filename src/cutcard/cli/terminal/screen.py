"""Lines out and answers in. Nothing moves the cursor, so pipes and screen readers work."""

import re
from collections.abc import Sequence

from rich.text import Text

from cutcard.cli.output import console
from cutcard.cli.terminal import keyboard
from cutcard.core.cards import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, Card
from cutcard.core.text import printable

QUIT = ("quit", "exit")

_STYLES = {"C": "bold green", "D": "bold bright_red", "H": "bold red", "S": "bold blue"}
_CARD_NAMES = {
    suit: re.compile(rf"\b(?:{'|'.join(RANK_NAMES)}) of {name}\b")
    for suit, name in SUIT_NAMES.items()
}
_PLAIN = str.maketrans("┌┐└┘─│░♣♦♥♠●○·…", "++++-|#CDHSOo.~")


class Quit(Exception):
    """The player has asked to stop, or their input has ended."""


class Screen:
    def __init__(self) -> None:
        self._console = console()

    def say(self, sentence: str = "", style: str = "") -> None:
        self.show(_coloured(sentence, style))

    def object_to(self, error: Exception) -> None:
        message = str(error)
        self.say(f"{message[:1].upper()}{message[1:]}.", "yellow")

    def show(self, line: Text, end: str = "\n") -> None:
        if not self._console.encoding.startswith("utf"):
            line.plain = line.plain.translate(_PLAIN)
        self._console.print(line, end=end)

    def draw(self, cards: Sequence[Card | None], caption: str = "", numbered: bool = False) -> None:
        """Cards side by side, with None face down."""
        faces = Text()
        for card in cards:
            face = f"{Card(card.rank)!s:>2}{SUIT_SYMBOLS.get(card.suit, ' ')}" if card else "░░░"
            style = _STYLES.get(card.suit, "bold") if card else "dim"
            faces.append("│").append(face, style).append("│")
        self.say("┌───┐" * len(cards))
        self.show(faces.append("  ").append(_coloured(caption)) if caption else faces)
        self.say("└───┘" * len(cards))
        if numbered:
            self.say("".join(f"{place + 1:^5}" for place in range(len(cards))).rstrip(), "dim")

    def ask(self, prompt: str) -> str:
        """The next line, trimmed and in lower case. `quit` and the end of input raise `Quit`."""
        self.show(Text(f"{prompt} ", "bold"), end="")
        line = keyboard.next_line()
        if not line or not keyboard.is_a_person():
            self.say(trimmed(line))
        answer = trimmed(line).lower()
        if not line or answer in QUIT:
            raise Quit
        return answer

    def ring(self) -> None:
        """For a player who may be looking elsewhere."""
        self._console.bell()


def trimmed(line: str) -> str:
    return line.replace("\ufeff", "").replace("\0", "").strip()


def _coloured(sentence: str, style: str = "") -> Text:
    text = Text(printable(sentence), style)
    for suit, names in _CARD_NAMES.items():
        text.highlight_regex(names, _STYLES[suit])
    return text
