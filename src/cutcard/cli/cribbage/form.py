"""Cribbage's rules as flags. Each decorator turns a command's parameter `rules` into them."""

from cutcard.cli.flags import with_flags
from cutcard.cribbage.rules.house_rules import Rules

_RULES = Rules.declared()
_FORM = {name: _RULES[name] for name in ("players", "form", "target")}

with_rules = with_flags("rules", _RULES, Rules.among)
# For a command that needs to know only the form and the target.
with_form = with_flags("rules", _FORM, Rules.among)
# For a command that serves any game. Its parameter `cribbage_rules` gets those that were given.
with_given_form = with_flags("cribbage_rules", _FORM | {"scoring": _RULES["scoring"]})
