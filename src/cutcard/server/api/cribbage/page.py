"""What the page needs to know of Cribbage's rules."""

from typing import cast, get_args

from fastapi import APIRouter
from typing_extensions import TypedDict

from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.cribbage.rules.goes import read_played
from cutcard.cribbage.rules.house_rules import Form, Rules, Scoring
from cutcard.cribbage.rules.layouts import LAYOUTS
from cutcard.cribbage.spec import Cribbage
from cutcard.cribbage.teaching.glossary import WHY_CALLED, WHY_CARDS_SCORE
from cutcard.server.api.dependencies import UnderRules
from cutcard.server.api.lookups import ReadCards, TypedCards
from cutcard.server.api.options import Control, controls

router = APIRouter()


class CribbageForm(TypedDict):
    """`players` and `form` are the rules that choose it. `dealt` and `kept` count cards."""

    name: str
    players: int
    form: Form
    sides: int
    dealt: int
    kept: int
    target: int


class CribbageChoices(TypedDict):
    """`scorings` has the game points of a win, a skunk and a double skunk."""

    rules: list[Control]
    targets: list[int]
    forms: list[CribbageForm]
    scorings: dict[str, list[int]]


class CribbageLayout(TypedDict):
    """A loser on or below a skunk line is skunked.

    `thrown` is the size of a discard, and `from_deck` what the deck adds to the crib.
    By kind, `why_cards_score` is what follows a combination's cards, and `why_called` explains an
    event.
    """

    skunk_lines: list[int]
    thrown: int
    from_deck: int
    why_cards_score: dict[str, str]
    why_called: dict[str, str]


@router.get("/choices")
async def choices() -> CribbageChoices:
    forms = [_form(Rules(players=players, form=cast(Form, form))) for form, players in LAYOUTS]
    scorings = {name: list(Rules(scoring=name).game_points) for name in get_args(Scoring)}
    rules = controls(Rules.declared())
    return CribbageChoices(rules=rules, targets=[61, 121], forms=forms, scorings=scorings)


@router.post("/layout")
async def layout(asked: UnderRules) -> CribbageLayout:
    rules = Cribbage().read_rules(asked.rules)
    return CribbageLayout(
        skunk_lines=sorted(rules.skunk_lines),
        thrown=rules.layout.thrown,
        from_deck=rules.layout.from_deck,
        why_cards_score=WHY_CARDS_SCORE,
        why_called=WHY_CALLED,
    )


@router.post("/played")
def played(typed: TypedCards) -> ReadCards:
    """The cards laid, without any `go` among them."""
    cards, _ = read_played(typed.text)
    check_one_deck(cards)
    return ReadCards(cards=cards)


def _form(rules: Rules) -> CribbageForm:
    layout = rules.layout
    return CribbageForm(
        name=layout.name,
        players=rules.players,
        form=rules.form,
        sides=layout.side_count,
        dealt=layout.dealt,
        kept=layout.kept,
        target=rules.target,
    )
