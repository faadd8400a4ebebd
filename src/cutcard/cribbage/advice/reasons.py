"""The sentences that say what to do and why, for keeps and cards alike."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property

from cutcard.core.text import listed
from cutcard.cribbage.advice.advantages import Advantage, chief
from cutcard.cribbage.advice.ranking import Ranking

_OFTEN = 0.25


class Reasons(ABC):
    """The words for the options of a ranking. Each is known by where it stands, from 0."""

    verb: str

    @property
    @abstractmethod
    def ranking(self) -> Ranking: ...

    @abstractmethod
    def cards(self, at: int) -> str:
        """Those that follow the verb."""

    @abstractmethod
    def name(self, at: int) -> str:
        """What a `reason` calls the option."""

    @abstractmethod
    def description(self, at: int) -> str: ...

    @abstractmethod
    def advantages(self, best: int, other: int) -> Iterable[Iterable[Advantage | None]]:
        """By kind, the easiest to see first."""

    @abstractmethod
    def appeal(self, at: int) -> float:
        """How good the option looks at a glance."""

    def plain_merit(self, at: int) -> str | None:
        """What commends the option, if that takes no comparison."""
        return None

    def is_like_best(self, at: int) -> bool:
        return self.cards(at) == self.cards(0)

    def summary(self, at: int) -> str:
        """The move and its chief reason. The best is set beside the most tempting of the rest."""
        move = f"{self.verb.capitalize()} {self.cards(at)}"
        if merit := self.plain_merit(at):
            return f"{move}: {merit}."
        if mixing := self._mixing(at):
            return f"{move}: {mixing}."
        if self.is_like_best(at):
            return f"{move}: {self._for_the_best(at)}."
        if self.ranking.options[at].tied:
            return f"{move}: that is about as good as {self.cards(0)}."
        if why := self._why(at):
            return f"Rather than {self.cards(at)}, {self.verb} {self.cards(0)}: {why}."
        return f"{move}: that is nearly as good as {self.cards(0)}."

    def reason(self, at: int) -> str:
        """The figures in words. The best is set beside the next, and the rest beside the best."""
        options, told = self.ranking.options, [self.description(at)]
        if len(self._mixed) > 1 and at in self._mixed:
            shares = [f"{self.name(one)} {options[one].share:.0%}" for one in self._mixed]
            told.append(f"Best play mixes here: {listed(shares)} of the time.")
        if at == 0:
            close = [one for one in self._others if options[one].tied and one not in self._mixed]
            told += [f"It is too close to call against {self.name(one)}." for one in close[:1]]
            # A plain merit is in the description already.
            for one in [] if self.plain_merit(0) else self._beaten[:1]:
                why, name = self._why(one), self.name(one)
                told.append(f"It beats {name}: {why}." if why else f"It narrowly beats {name}.")
        elif options[at].tied:
            told += [f"It is too close to call against {self.name(0)}."] * (at not in self._mixed)
        else:
            why, best = self._why(at), self.name(0)
            verdict = f"better: {why}" if why else "slightly better"
            told.append(f"{best[0].upper()}{best[1:]} is {verdict}.")
        return " ".join(told)

    def _mixing(self, at: int) -> str | None:
        """The best option's summary names the next only if that is often taken."""
        options = self.ranking.options
        if not self.is_like_best(at):
            share = options[at].share
            return f"best play does so {share:.0%} of the time" if share else None
        if len(self._mixed) == 1 or (share := options[self._mixed[1]].share) < _OFTEN:
            return None
        other = f"{self.verb} {self.cards(self._mixed[1])}"
        return f"best play mixes here, so {other} instead {share:.0%} of the time"

    def _for_the_best(self, at: int) -> str:
        if self._beaten:
            rival = max(self._beaten, key=self.appeal)
            if found := self._advantage(at, rival):
                beside = f", against {found.instead} if you {self.verb} {self.cards(rival)}"
                return found.fact + beside if found.instead else found.fact
        if len(self.ranking.options) == 1:
            return "you have no other choice"
        return "no other choice does clearly better"

    def _why(self, other: int) -> str | None:
        """None where nothing that can be printed tells the two apart."""
        found = self._advantage(0, other)
        if found is None:
            return None
        return f"{found.fact}, not {found.instead}" if found.instead else found.fact

    def _advantage(self, best: int, other: int) -> Advantage | None:
        if (best, other) not in self._found:
            values = (self.ranking.options[at].value for at in (best, other))
            self._found[best, other] = chief(self.advantages(best, other), *values)
        return self._found[best, other]

    @cached_property
    def _found(self) -> dict[tuple[int, int], Advantage | None]:
        return {}

    @cached_property
    def _mixed(self) -> list[int]:
        return [at for at, option in enumerate(self.ranking.options) if option.share]

    @cached_property
    def _others(self) -> list[int]:
        return [at for at in range(len(self.ranking.options)) if not self.is_like_best(at)]

    @cached_property
    def _beaten(self) -> list[int]:
        return [at for at in self._others if not self.ranking.options[at].tied]
