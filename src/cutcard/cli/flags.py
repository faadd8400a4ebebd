"""Declared options as flags, which reach a command as one argument."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any

import typer

from cutcard.core.errors import CutcardError
from cutcard.reading.options import Declared, Options, declared

Command = Callable[..., None]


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
            command(**arguments, **{name: read(given)})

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


def parser(read: Callable[[object], object]) -> Callable[[object], object]:
    def parse(text: object) -> object:
        try:
            return read(text)
        except CutcardError as error:
            raise typer.BadParameter(str(error)) from error  # Typer adds the flag's name.

    return parse


def _is_common(one: Declared) -> bool:
    """Single house rules keep together, since many commands share them."""
    return one.option.common and not one.owner.are_changes


def _parameter(one: Declared, heading: str | None) -> inspect.Parameter:
    is_switch = one.kind is bool
    # A switch that is off unless it is given needs no --no-… beside it.
    is_one_way = is_switch and not one.owner.are_changes and not one.default
    usual = {"true": "on", "false": "off"}.get(one.usual, one.usual)
    flag = typer.Option(
        *([f"--{one.name.replace('_', '-')}"] if is_one_way else []),
        help=one.option.meaning + (f" Default: {usual}." if usual and not is_one_way else ""),
        parser=None if is_switch else parser(one.read),
        metavar=one.option.spelling or "|".join(map(str, one.choices)) or "N",
        show_default=False,
        rich_help_panel=heading,
    )
    annotation: Any = Annotated[bool | None, flag] if is_switch else Annotated[Any, flag]
    default = inspect.Parameter.empty if one.is_required else None
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(one.name, keyword, annotation=annotation, default=default)
