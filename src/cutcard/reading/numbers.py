"""Numbers as people type them: 1M, $10,000, 75%, 4.5/6, 1-12 and 6:5.

Each reader takes text or a number of any kind, and the name that an error should call it.
None of them checks a range: `core.checks` does that.
"""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

from cutcard.core.errors import UnreadableError
from cutcard.core.text import quoted

_MAX_LENGTH = 60
_SCALES = {
    **dict.fromkeys(("k", "thousand"), 10**3),
    **dict.fromkeys(("m", "mm", "mil", "million"), 10**6),
    **dict.fromkeys(("b", "bn", "g", "billion"), 10**9),
}
_AMOUNT = re.compile(
    r"(?P<sign>[+-]?) ?(?P<digits>[\d.,](?:[\d.,_' ]*\d)?\.?)(?P<exponent>e[+-]?\d{1,2})? ?"
    rf"(?P<scale>{'|'.join(_SCALES)})?"
)
# Where both could match, as in 10,000 and 1.500, the English reading comes first.
_POINT_DECIMAL = re.compile(r"(?P<whole>\d*|[1-9]\d{0,2}([,_' ])\d{3}(\2\d{3})*)(\.(?P<part>\d*))?")
_COMMA_DECIMAL = re.compile(r"(?P<whole>\d*|[1-9]\d{0,2}([._' ])\d{3}(\2\d{3})*)(,(?P<part>\d+))?")
_PLAIN_PUNCTUATION = str.maketrans("‐‑‒–—−’⁄", "------'/")


def read_number(value: object, name: str) -> float:
    """`2.5`, `2,5`, `1/2`, `$10,000`, `1e6` or `1M`."""
    number = _quotient(value, "/")
    if number is None:
        raise _refusal(name, "a number", value)
    if has_currency_sign(value):
        _refuse_point_for_thousands(value, name)  # Money seldom has three decimals.
    return float(number)


def read_whole(value: object, name: str) -> int:
    """Anything that `read_number` reads, if it is whole. It is read exactly, however large."""
    number = _exact(value)
    _refuse_point_for_thousands(value, name)
    if number is None or number.denominator != 1:
        raise _refusal(name, "a whole number", value)
    return int(number)


def read_share(value: object, name: str) -> float:
    """`0.75`, `75%`, `3/4` or `4.5 of 6`."""
    if percent := re.fullmatch(r"(.*?) ?(%|percent|per cent)", _tidy(value)):
        number = _exact(percent[1])
        share = None if number is None else number / 100
    else:
        share = _quotient(value, "/|out of|of|in")
    if share is None:
        raise _refusal(name, "a share like 0.75, 75% or 4.5/6", value)
    return float(share)


def read_spread(value: object, name: str) -> float:
    """The highest bet over the lowest. `12`, `12x`, `1-12`, `12:1` and `$10 to $120` are all 12."""
    ends = [_exact(end) for end in re.split("(?<=.)(?:-|:|to)", _tidy(value).removesuffix("x"))]
    match ends:
        case [Fraction() as spread]:
            return float(spread)
        case [Fraction() as one, Fraction() as other] if min(one, other) > 0:
            return float(max(one, other) / min(one, other))
    raise _refusal(name, "like 12 or 1-12", value)


def read_odds(value: object, name: str) -> float:
    """What one unit wins. `1.5`, `3:2`, `3/2`, `3-2` and `3 to 2` are all 1.5."""
    odds = _quotient(value, ":|/|-|to")
    if odds is None:
        raise _refusal(name, "like 1.5 or 3:2", value)
    return float(odds)


def has_currency_sign(value: object) -> bool:
    return isinstance(value, str) and any(unicodedata.category(char) == "Sc" for char in value)


def _refuse_point_for_thousands(value: object, name: str) -> None:
    """10.000 is ten in some countries and ten thousand in others."""
    if isinstance(value, str) and re.fullmatch(r"[+-]? ?[1-9]\d{0,2}\.\d{3}", text := _tidy(value)):
        meanings = f"{float(text.replace(' ', '')):g} or {text.replace('.', '')}"
        raise UnreadableError(f"{name} is unclear as {quoted(value)}: write {meanings}")


def _quotient(value: object, dividers: str) -> Fraction | None:
    """One number, or one divided by another."""
    number = _exact(value)
    if number is not None:
        return number
    match [_exact(part) for part in re.split(dividers, _tidy(value))]:
        case [Fraction() as top, Fraction() as bottom] if bottom > 0:
            return top / bottom
    return None


def _exact(value: object) -> Fraction | None:
    if isinstance(value, Rational) and not isinstance(value, bool):
        return Fraction(int(value.numerator), int(value.denominator)) if _fits(value) else None
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        return Fraction(str(value)) if _fits(value) else None
    amount = _AMOUNT.fullmatch(_tidy(value))
    if amount is None:
        return None
    digits = amount["digits"]
    parts = _POINT_DECIMAL.fullmatch(digits) or _COMMA_DECIMAL.fullmatch(digits)
    if parts is None or not (parts["whole"] or parts["part"]):
        return None
    whole = re.sub(r"\D", "", parts["whole"])
    text = f"{amount['sign']}{whole or 0}.{parts['part'] or 0}{amount['exponent'] or ''}"
    return Fraction(text) * _SCALES.get(amount["scale"], 1)


def _fits(number: Real | Decimal) -> bool:
    """False for NaN, infinity and whatever else is too large for a float."""
    try:
        return abs(float(number)) < float("inf")
    except (OverflowError, ValueError):
        return False


def _tidy(value: object) -> str:
    """The value's text in lower case, with plain punctuation and no currency signs."""
    if not isinstance(value, str | Real) or (isinstance(value, Real) and not _fits(value)):
        return ""
    if len(str(value)) > _MAX_LENGTH:
        return ""
    text = unicodedata.normalize("NFKC", str(value)).translate(_PLAIN_PUNCTUATION)
    kept = (char for char in text if unicodedata.category(char) not in ("Sc", "Cf"))
    return " ".join("".join(kept).lower().split())


def _refusal(name: str, form: str, value: object) -> UnreadableError:
    return UnreadableError(f"{name} must be {form}, not {quoted(value)}")
