import pytest
from hypothesis import given
from hypothesis import strategies as st

from cutcard import CutcardError, MultiValue

numbers = st.integers(-50, 50)
multis = st.frozensets(numbers, max_size=5).map(MultiValue)
arrows = st.functions(like=lambda value: None, returns=multis, pure=True)


def unit(value):
    return MultiValue({value})


@given(numbers, arrows)
def test_left_identity(value, arrow):
    assert unit(value).flatmap(arrow) == arrow(value)


@given(multis)
def test_right_identity(multi):
    assert multi.flatmap(unit) == multi


@given(multis, arrows, arrows)
def test_associativity(multi, first, second):
    assert multi.flatmap(first).flatmap(second) == multi.flatmap(lambda x: first(x).flatmap(second))


@given(multis)
def test_map_is_flatmap_of_unit(multi):
    assert multi.map(abs) == multi.flatmap(lambda value: unit(abs(value)))


@pytest.mark.parametrize(("values", "cause"), [(5, "collection"), ([[1]], "hashable")])
def test_refusals(values, cause):
    with pytest.raises(CutcardError, match=cause):
        MultiValue(values)


def test_sums_filters_and_hashes():
    total = MultiValue({1, 2}) + MultiValue({10, 20})
    assert total.values == {11, 12, 21, 22}
    assert total.filter(lambda value: value > 20) == MultiValue([22, 21])
    assert {total: "found"}[MultiValue([22, 21, 12, 11])] == "found"
    assert repr(sum([MultiValue({1, 11})] * 2)) == "MultiValue({2, 12, 22})"
