"""What a game tells a review about a decision, so that the player can learn from it."""

from collections.abc import Mapping
from typing import Generic, TypeVar
from urllib.parse import urlencode

from cutcard.core.actions import Action, Option
from cutcard.core.cards import short
from cutcard.core.game import View

ViewT = TypeVar("ViewT", bound=View)


class Teacher(Generic[ViewT]):
    """As it stands, it serves a game that has nothing to add to its coach's reasons."""

    def part(self, view: ViewT, played: Action, best: Action) -> str:
        """The skill that the decision called for. A review totals its costs by these."""
        return "play"

    def setting(self, view: ViewT) -> str:
        """What else bore on the decision, beyond the spec's `situation`."""
        return ""

    def reasons(self, view: ViewT, chosen: Option, best: Option) -> list[str]:
        """Why the best option is better than the chosen one."""
        compared = (best,) if chosen == best else (best, chosen)
        return [f"{move_name(one.action)}: {one.reason}" for one in compared if one.reason]

    def analysis(self, view: ViewT, played: Action) -> str | None:
        """The address on the analysis page that asks exactly this question."""
        return None


def move_name(action: Action) -> str:
    return short(action.cards) or action


def analysis_address(tab: str, fields: Mapping[str, object]) -> str:
    """Fields that are None or empty are left out."""
    written = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in fields.items()
        if value not in (None, "")
    }
    return f"/analysis/{tab}?{urlencode(written)}"
