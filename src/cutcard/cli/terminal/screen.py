"""Lines out and answers in. Nothing moves the cursor, so pipes and screen readers work."""

import re
import shutil
from collections import deque
from collections.abc import Sequence

from rich.text import Text

from cutcard.cli.output import console, screen_width
from cutcard.cli.terminal import keyboard
from cutcard.cli.terminal.teaching import NewTerms, rules_lines
from cutcard.core.cards import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, Card
from cutcard.core.columns import folded
from cutcard.core.text import printable
from cutcard.table.games import spec_of

QUIT = ("quit", "exit")
RULES = "rules"

_LINES_KEPT = 20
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
        self._rules: object = None
        self._terms = NewTerms()
        # To be shown again, once the rules have pushed them off the screen.
        self._latest: deque[Text] = deque(maxlen=_LINES_KEPT)

    def play_by(self, rules: object) -> None:
        """From now on, `rules` at a prompt shows these, and their game's terms are explained."""
        self._rules = rules
        self._terms.glossary = spec_of(rules).study.glossary

    def say(self, sentence: str = "", style: str = "") -> None:
        self.show(_coloured(sentence, style))

    def tell(self, paragraph: str, style: str = "") -> None:
        """Folded between its words."""
        for line in folded("", paragraph, screen_width()):
            self.say(line, style)

    def object_to(self, error: Exception) -> None:
        message = str(error)
        self.say(f"{message[:1].upper()}{message[1:]}.", "yellow")

    def show(self, line: Text) -> None:
        self._terms.note(line.plain)
        self._keep(line)

    def show_rules(self) -> None:
        if rules := spec_of(self._rules).study.how_to_play(self._rules):
            title, *lines = rules_lines(rules, shutil.get_terminal_size().columns)
            for line in (Text(title, "bold"), *map(Text, lines)):
                self._print(line)

    def explain_new_terms(self) -> None:
        for term in self._terms.take():
            for line in folded("  ", term.meaning, screen_width()):
                self._keep(Text(line, "italic"))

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
        self._terms.note(prompt)
        self.explain_new_terms()
        answer = self._answer_to(prompt)
        while answer == RULES and self._rules:
            answer = self._answer_after_rules(prompt)
        self._latest.append(Text.assemble((prompt, "bold"), f" {printable(answer)}"))
        return answer

    def _answer_after_rules(self, prompt: str) -> str:
        self.show_rules()
        if keyboard.is_a_person():
            if answer := self._answer_to("Press Enter to go back."):
                return answer
            for line in self._latest:
                self._print(line)
        return self._answer_to(prompt)

    def _answer_to(self, prompt: str) -> str:
        self._print(Text(f"{prompt} ", "bold"), end="")
        line = keyboard.next_line()
        if not line or not keyboard.is_a_person():
            self._print(_coloured(trimmed(line)))
        answer = trimmed(line).lower()
        if not line or answer in QUIT:
            raise Quit
        return answer

    def ring(self) -> None:
        """For a player who may be looking elsewhere."""
        self._console.bell()

    def _keep(self, line: Text) -> None:
        self._latest.append(line)
        self._print(line)

    def _print(self, line: Text, end: str = "\n") -> None:
        if not self._console.encoding.startswith("utf"):
            line.plain = line.plain.translate(_PLAIN)
        self._console.print(line, end=end)


def trimmed(line: str) -> str:
    return line.replace("\ufeff", "").replace("\0", "").strip()


def _coloured(sentence: str, style: str = "") -> Text:
    text = Text(printable(sentence), style)
    for suit, names in _CARD_NAMES.items():
        text.highlight_regex(names, _STYLES[suit])
    return text
