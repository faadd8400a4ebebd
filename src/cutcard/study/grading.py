"""A decision beside the coach's options: what it cost, and how bad that is."""

from dataclasses import dataclass, replace

from cutcard.core.actions import Action, Option
from cutcard.core.game import View
from cutcard.spec.game import AnySpec
from cutcard.spec.grading import ERRORS, Grade, cost_of, win_cost_of
from cutcard.table.games import spec_of


@dataclass(frozen=True)
class Decision:
    """A choice that was made, beside all that the seat could have chosen, best first."""

    view: View
    chosen: Option
    options: tuple[Option, ...]

    @property
    def played(self) -> Action:
        return self.chosen.action

    @property
    def best(self) -> Action:
        """Of equally good options, the one that was played."""
        return self.played if self.grade == "best" else self.options[0].action

    @property
    def cost(self) -> float:
        """In the unit of the game's scale."""
        return cost_of(self.chosen, self.options[0])

    @property
    def win_cost(self) -> float | None:
        return win_cost_of(self.chosen, self.options[0])

    @property
    def price(self) -> str:
        """The cost in words."""
        return self._spec.study.scale.price(self.chosen, self.options[0])

    @property
    def grade(self) -> Grade:
        return self._spec.study.scale.grade(self.chosen, self.options[0])

    @property
    def is_error(self) -> bool:
        return self.grade in ERRORS

    @property
    def round(self) -> int:
        return self._spec.study.round_number(self.view)

    @property
    def situation(self) -> str:
        return self._spec.study.situation(self.view)

    @property
    def part(self) -> str:
        """The skill that it called for, such as pegging."""
        return self._spec.study.part(self.view, self.played, self.best)

    @property
    def _spec(self) -> AnySpec:
        return spec_of(self.view.rules)

    def as_dict(self) -> dict[str, object]:
        keys = ("round", "situation", "played", "best", "cost", "win_cost", "grade", "options")
        return {"seat": self.view.seat} | {key: getattr(self, key) for key in keys}


def options(view: View) -> list[Option]:
    """Each legal action with its value, best first. Empty when there is nothing to advise on."""
    return spec_of(view.rules).study.advise(view) if view.legal else []


def hints(view: View) -> list[Option]:
    """The options that are worth showing to a player."""
    return [option for option in options(view) if not option.wrong]


def judge(view: View, action: Action) -> Decision | None:
    """A legal action against the others, by that view alone. None where there was no choice."""
    is_choice = len(view.legal) > 1 and not spec_of(view.rules).study.is_before_round(view)
    ranked = options(view) if is_choice else []
    chosen = next((option for option in ranked if option.action == action), None)
    return Decision(view, chosen, tuple(ranked)) if chosen else None


def judge_side_bets(opening: View, stake: int) -> list[Decision]:
    """Each side bet of the round that begins with this stake, against not making it."""
    decisions = []
    for made, declined in spec_of(opening.rules).study.side_bets(opening, stake):
        # Put to the player again, the question is only whether to make this one.
        view = replace(opening, legal=(made.action, declined.action))  # type: ignore[type-var]
        ranked = sorted((made, declined), key=lambda option: -option.value)
        decisions.append(Decision(view, made, tuple(ranked)))
    return decisions
