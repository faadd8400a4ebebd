"""House rules from outside: a preset's name, a TOML file, or loose fields."""

import dataclasses
import difflib
import os
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from cutcard.blackjack.rules.house_rules import PRESETS, Rules
from cutcard.blackjack.rules.shorthand import Fields, read_shorthand
from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.files import named
from cutcard.core.text import listed, quoted
from cutcard.reading.files import read_text
from cutcard.reading.sheets import column_name

RulesLike = Rules | str | None

_FIELDS = [field.name for field in dataclasses.fields(Rules)]
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_SUFFIX = re.compile(r"\.[A-Za-z]+$")


def read_rules(rules: RulesLike) -> Rules:
    """A caller's rules: a `Rules`, a preset's name, shorthand, or None for the defaults.

    It opens no file, so it is safe for text that comes from a stranger.
    """
    if rules is None or isinstance(rules, Rules):
        return rules or PRESETS["standard"]
    if not isinstance(rules, str):
        forms = "a Rules, a preset's name or shorthand like '6D H17'"
        raise InvalidError(f"rules must be {forms}, not {quoted(rules)}")
    return PRESETS.get(rules.lower()) or _from_shorthand(rules)


def _from_shorthand(text: str) -> Rules:
    fields: Fields = {}
    terms: dict[str, str] = {}
    for term, meaning in read_shorthand(text):
        for name, value in meaning.items():
            if fields.setdefault(name, value) != value:
                raise InvalidError(f"the rules say both {quoted(terms[name])} and {quoted(term)}")
            terms[name] = term
    if not fields:
        raise UnreadableError("the rules are empty: give a preset, or shorthand like '6D H17'")
    return make_rules(fields)


def load_rules(source: str) -> Rules:
    """What `read_rules` reads, or else the rules in the file of that name."""
    is_file = _SUFFIX.search(source) or os.path.exists(source)  # noqa: PTH110 (it never raises)
    if source.lower() in PRESETS or not is_file:
        return read_rules(source)
    text = read_text(source)
    try:
        # An editor may have curled the quotes.
        fields = tomllib.loads(text.translate(str.maketrans("“”‘’\u00a0", "\"\"'' ")))
        if isinstance(fields.get("rules"), dict):
            fields |= fields.pop("rules")
        if not fields:
            raise UnreadableError("it holds no rules")
        return make_rules(fields)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UnreadableError(f"{named(source)} is not valid TOML: {error}") from error
    except (CutcardError, ValueError) as error:
        raise InvalidError(f"{named(source)}: {error}") from error


def make_rules(fields: Mapping[str, object] | str, base: Rules = PRESETS["standard"]) -> Rules:
    """`base`, or the preset or shorthand in the field `preset`, changed by the other fields."""
    if isinstance(fields, str):
        return read_rules(fields)
    changes = {column_name(name): _unquoted(value) for name, value in fields.items()}
    if "preset" in changes:
        base = read_rules(str(changes.pop("preset")))
    for name in changes.keys() - _FIELDS:
        close = difflib.get_close_matches(name, _FIELDS, 1)
        hint = f"did you mean {close[0]}?" if close else f"the rules are {listed(_FIELDS)}"
        raise InvalidError(f"unknown rule {quoted(name)}: {hint}")
    rules = dataclasses.replace(base, **changes)
    # `Rules` cannot tell a peek that was asked for from its default.
    if changes.get("hole_card") == "peek" != rules.hole_card:
        raise InvalidError(f"{rules.variant} has no peek: its hole_card is {rules.hole_card}")
    return rules


def rules_with(rules: RulesLike, keywords: Mapping[str, object]) -> Rules:
    """A caller's rules, changed by those of the keywords that are house rules."""
    changes = Rules.given(keywords)
    return make_rules(changes, read_rules(rules)) if changes else read_rules(rules)


def describe(rules: Rules) -> str:
    """The rules that matter to a player, in a line."""
    odds, variant = rules.natural_odds, rules.as_variant
    cards = "any number of cards" if rules.double_any_cards else "any two cards"
    totals = f"double on {rules.double_on}" + (f" with {cards}" if rules.double_any_cards else "")
    doubling = {"any": f"double {cards}", "none": "no doubling"}
    surrender = {"early-ten": "early surrender except against an ace"}
    can_split = rules.max_split_hands > 1
    parts = [
        *([] if rules.variant == "classic" else [variant.title]),
        "1 deck" if rules.decks == 1 else f"{rules.decks} decks",
        f"dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17",
        f"blackjack pays {odds.numerator} to {odds.denominator}",
        doubling.get(rules.double_on, totals),
        f"split to {rules.max_split_hands} hands" if can_split else "no splitting",
    ]
    extras = {
        "no double after split": can_split and not rules.double_after_split,
        "resplit aces": can_split and rules.resplit_aces,
        "hit split aces": can_split and rules.hit_split_aces,
        "double split aces": can_split and rules.hit_split_aces and rules.double_split_aces,
        surrender.get(rules.surrender, f"{rules.surrender} surrender"): rules.surrender != "none",
        "no hole card" + (f" ({variant.mercy.name})" if variant.mercy else ""): not variant.peeks,
        "hole card exposed": variant.face_up > 1 and not variant.only_hole_card,
        f"{rules.charlie_cards}-card Charlie": rules.charlie_cards > 0,
        **dict.fromkeys(variant.bonuses_in_words, True),
        f"{listed(t.bet.title for t in rules.pay_tables.values())} on the side": rules.side_bets,
    }
    return ", ".join(parts + [text for text, applies in extras.items() if applies])


def _unquoted(value: object) -> Any:
    """`"True"` as the flag that it spells, and `2.0` as 2."""
    if isinstance(value, str):
        return _FLAGS.get(value.strip().lower(), value)
    return int(value) if isinstance(value, float) and value.is_integer() else value
