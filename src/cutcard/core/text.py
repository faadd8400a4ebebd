"""Small helpers for wording, and for keeping users' text harmless."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """The text on one line, with control characters spelled out so no terminal obeys them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made short and safe enough to repeat in a message."""
    if isinstance(value, int) and value.bit_length() > 1000:
        return "a huge number"
    text = str(value)
    return f"'{printable(text[:limit])}{'…' if len(text) > limit else ''}'"


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = [str(word) for word in words] or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def estimate(value: float, stderr: float | None, form: str) -> str:
    return f"{value:{form}}" + ("" if stderr is None else f" ± {stderr:{form.lstrip('+')}}")


def told_apart(one: float, other: float, *styles: str) -> tuple[str, str] | None:
    """Both figures, in the first of these formats in which they read differently."""
    printed = ((format(one, style), format(other, style)) for style in styles)
    return next((figures for figures in printed if figures[0] != figures[1]), None)
