"""A coach's options at the terminal: the advice, and then the figures under their headings."""

from collections.abc import Sequence

from cutcard.cli.output import advice_lines, screen_width
from cutcard.core.actions import Option
from cutcard.core.columns import Column, folded, share_column, text_table
from cutcard.spec.grading import Scale
from cutcard.spec.study import move_name

_SHOWN = 5


def hint_lines(options: Sequence[Option], scale: Scale, in_full: bool) -> list[str]:
    """A hint has the best few options, and `in_full` all of them with their reasons."""
    shown = options if in_full else options[:_SHOWN]
    lines = []
    for option in options if in_full else ():
        if option.reason:
            lines += folded(f"  {_name(option)}: ", option.reason, screen_width())
    lines += option_table(shown, scale)
    notes = ["These figures are estimates."] * (len(options) > 1 and not scale.exact)
    if not in_full and (options[_SHOWN:] or any(option.reason for option in options)):
        notes.append("Type ?? for every option and its reasons.")
    return advice_lines([options[0].summary], lines + [f"  {' '.join(notes)}"] * bool(notes))


def option_table(options: Sequence[Option], scale: Scale) -> list[str]:
    columns: list[Column] = [
        ("Option", "", [_name(option) for option in options]),
        (f"Net {scale.unit}", "+z.4f" if scale.exact else "+z.2f", [one.value for one in options]),
        ("Chance to win", ".1%", [option.win for option in options]),
        share_column([option.share or 0 for option in options]),
    ]
    return [f"  {line}" for line in text_table(columns)]


def _name(option: Option) -> str:
    """A side bet is weighed against making the bet alone, whatever the stakes."""
    action = option.action
    return action.name or ("bet" if action.verb == "bet" else move_name(action))
