"""How `--help` is laid out: the common options first, and then the rest in named groups.

Typer's own boxes cut long flags short on a narrow terminal, and show Python's types for values.
"""

import inspect
from collections import defaultdict
from collections.abc import Iterator, Mapping
from textwrap import TextWrapper
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

# A longer flag has its meaning on the next line.
_WIDEST_FLAG = 22


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter, {})


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        groups = defaultdict(list)
        commands: Mapping[str, Any] = self.commands
        for name, one in commands.items():
            groups[one.rich_help_panel or "Commands"].append((name, one.short_help or one.help))
        _write_help(self, ctx, formatter, groups)


def _write_help(
    command: Command | Group, ctx: Any, formatter: Any, commands: dict[str, list[tuple[str, str]]]
) -> None:
    command.format_usage(ctx, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(inspect.cleandoc(command.help or ""))
    groups = defaultdict(list, {**commands, "Arguments": [], "Options": []})
    for one in command.get_params(ctx):
        if isinstance(one, TyperArgument):
            groups["Arguments"].append((one.metavar or "", one.help or ""))
        elif isinstance(one, TyperOption):
            groups[one.rich_help_panel or "Options"].append((_flag(one, ctx), _meaning(one)))
    for heading, rows in groups.items():
        if rows:
            with formatter.section(heading):
                formatter.write("".join(_lines(rows, formatter.width)))


def _lines(rows: list[tuple[str, str]], width: int) -> Iterator[str]:
    """Typer's `write_dl` would break names such as hi-lo across two lines."""
    margin = " " * (min(max(len(name) for name, _ in rows), _WIDEST_FLAG) + 4)
    for name, meaning in rows:
        start = f"  {name}  ".ljust(len(margin))
        if len(start) > len(margin):
            yield f"  {name}\n"
            start = margin
        layout = TextWrapper(width, start, margin, break_on_hyphens=False, break_long_words=False)
        yield layout.fill(meaning) + "\n"


def _flag(option: TyperOption, ctx: Any) -> str:
    names = ", ".join([*option.opts, *option.secondary_opts])
    if option.is_flag:
        return names
    kind = option.display_type(ctx).strip("<>")
    usual = kind if "|" in kind else "N" if kind.startswith("int") else "TEXT"
    return f"{names} {option.metavar or usual}"


def _meaning(option: TyperOption) -> str:
    if option.required:
        return f"{option.help} Required."
    usual = option.default if option.show_default is True else option.show_default
    if not usual:
        return option.help or ""
    return f"{option.help} Default: {format(usual, '' if isinstance(usual, str) else ',g')}."
