"""Declared options as flags, which reach a command as one argument."""

import functools
import inspect
import re
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any

import typer

from cutcard.core.errors import CutcardError, InvalidError
from cutcard.reading.options import Declared, Options, declared

Command = Callable[..., None]
# What is in quotes is the user's own text. After a file's name, the names are that file's keys.
_CODE_NAME = re.compile(r"^'.*': .*|(?<!\w)'.*?'|\b[a-z]+(?:_[a-z\d]+)+\b")


def with_options(
    name: str, *kinds: type[Options], omit: tuple[str, ...] = (), leads: bool = True
) -> Callable[[Command], Command]:
    """Turn a command's parameter into a flag for each option. It gets those that were given."""
    return with_flags(name, declared(*kinds, omit=omit), leads=leads)


def with_flags(
    name: str,
    options: Mapping[str, Declared],
    read: Callable[[dict[str, Any]], object] = dict,
    *,
    leads: bool = True,
) -> Callable[[Command], Command]:
    """The same, where the command gets what `read` makes of them.

    The common ones lead the help, unless they are a sideline for this command.
    """

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapped(**arguments: Any) -> None:
            values = {flag: arguments.pop(flag) for flag in options}
            given = {flag: value for flag, value in values.items() if value is not None}
            try:
                command(**arguments, **{name: read(given)})
            except InvalidError as error:
                error.args = (_in_flags(str(error), options),)
                raise

        own = [p for p in inspect.signature(command).parameters.values() if p.name != name]
        flags = sorted(options.values(), key=lambda one: not one.option.common)
        first = [one for one in flags if leads and _is_common(one)]
        parameters = [
            *(_parameter(one, None) for one in first),
            *(parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in own),
            *(_parameter(one, one.owner.heading) for one in flags if one not in first),
        ]
        wrapped.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        wrapped.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return wrapped

    return decorate


def parser(read: Callable[[object], object], name: str = "") -> Callable[[object], object]:
    def parse(text: object) -> object:
        try:
            return read(text)
        except CutcardError as error:
            message = _in_flags(str(error), [name])
            if message != str(error):
                raise typer.TyperException(message) from error
            raise typer.BadParameter(message) from error  # Typer adds the flag's name.

    return parse


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _in_flags(message: str, names: Collection[str]) -> str:
    """The message, with a name such as `max_bet` spelled as its flag."""
    return _CODE_NAME.sub(lambda found: _flag(found[0]) if found[0] in names else found[0], message)


def _is_common(one: Declared) -> bool:
    """Single house rules keep together, since many commands share them."""
    return one.option.common and not one.owner.are_changes


def _parameter(one: Declared, heading: str | None) -> inspect.Parameter:
    is_switch = one.kind is bool
    # A switch that is off unless it is given needs no --no-… beside it.
    is_one_way = is_switch and not one.owner.are_changes and not one.default
    usual = {"true": "on", "false": "off"}.get(one.usual, one.usual)
    flag = typer.Option(
        *([_flag(one.name)] if is_one_way else []),
        help=one.option.meaning + (f" Default: {usual}." if usual and not is_one_way else ""),
        parser=None if is_switch else parser(one.read, one.name),
        metavar=one.option.spelling or "|".join(map(str, one.choices)) or "N",
        show_default=False,
        rich_help_panel=heading,
    )
    annotation: Any = Annotated[bool | None, flag] if is_switch else Annotated[Any, flag]
    default = inspect.Parameter.empty if one.is_required else None
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(one.name, keyword, annotation=annotation, default=default)
