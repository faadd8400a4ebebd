import contextlib
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cutcard import CutcardError
from cutcard.core.checks import check_choice, check_flag, check_number, check_whole
from cutcard.reading.numbers import read_number, read_odds, read_share, read_spread, read_whole

READERS = (read_number, read_odds, read_share, read_spread, read_whole)
READINGS = [
    (read_whole, 10**6, ["1M", "1m", "1 million", "1e6", "1E+06", "1,000,000", "1.000.000"]),
    (read_whole, 10**6, ["1 000 000", "1\u202f000\u202f000", "1_000_000", "1'000'000", 1e6]),
    (read_whole, 2500, ["2.5k", "2,5K", "$2,500", "2,500.00", "2.500,00 €", np.int32(2500)]),
    (read_whole, -3, ["-3", "−3", "-3.0", " -3. ", "－３"]),
    (read_whole, 2**64 - 1, [str(2**64 - 1), np.uint64(2**64 - 1)]),
    (read_number, 0.5, [".5", "0,5", "0,500", "1/2", "½", "+0.5", Fraction(1, 2), Decimal("0.5")]),
    (read_number, -10_000, ["-$10,000", "$-10,000", "-10k"]),
    (read_share, 0.75, ["75%", "75 %", "75 percent", "4.5/6", "4,5 / 6", "3 of 4", ".75", 0.75]),
    (read_share, 0.05, ["5%", "1 in 20"]),
    (read_spread, 12, ["12", 12, "12x", "1-12", "1–12", "1:12", "12:1", "1 to 12", "$10-$120"]),
    (read_odds, 1.2, ["6:5", "6/5", "6 to 5", "6-5", "1.2", "1,2", np.float32(1.2)]),
]


@pytest.mark.parametrize(("read", "number", "spellings"), READINGS)
def test_spellings(read, number, spellings):
    for spelling in spellings:
        found = read(spelling, "it")
        assert found == number, spelling
        assert type(found) is (int if read is read_whole else float)


@pytest.mark.parametrize("read", READERS)
def test_what_is_no_number_is_refused_by_name(read):
    texts = ["", ".", "x", "nan", "inf", "1/0", "1,23,4", "1 2", "1e999", "9" * 400, "5 5%"]
    for value in [*texts, None, True, float("nan"), float("inf"), 10**5000, [1], np.ones(2)]:
        with pytest.raises(CutcardError, match="rounds must be"):
            read(value, "rounds")


def test_a_whole_number_is_never_rounded_or_guessed():
    with pytest.raises(CutcardError, match="whole number"):
        read_whole("2.5", "rounds")
    with pytest.raises(CutcardError, match="write 10 or 10000"):
        read_whole("10.000", "rounds")
    with pytest.raises(CutcardError, match=r"write 2\.5 or 2500"):
        read_number("€2.500", "the bankroll")


@given(st.text("0123456789.,-:/%$ekM ", max_size=10) | st.text(max_size=5))
def test_any_text_is_read_or_refused(text):
    for read in READERS:
        with contextlib.suppress(CutcardError):
            assert isinstance(read(text, "it"), int | float)


def test_checks_turn_numpy_numbers_into_plain_ones():
    found = [
        check_whole("it", np.int8(6), 1, 1000),
        check_number("it", np.int64(10_000), 1, 1e12),
        check_number("it", np.float32(1.2), 1, 10),
        check_flag("it", np.True_),
    ]
    assert repr(found) == "[6, 10000, 1.2, True]"


@pytest.mark.parametrize(
    "value", [np.ones(2, int), float("nan"), "1", None, 10**5000], ids=lambda v: type(v).__name__
)
def test_checks_refuse_what_is_no_number(value):
    for check, limits in [
        (check_whole, (0, 9)),
        (check_number, (0, 9)),
        (check_flag, ()),
        (check_choice, ([1, 2],)),
    ]:
        with pytest.raises(CutcardError, match="it must be"):
            check("it", value, *limits)
