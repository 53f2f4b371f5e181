"""The packed counts against their slow, obvious twin."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rizume.engine.bits import bits, mask_of
from rizume.engine.message import Message
from rizume.engine.model.groups import Groups
from rizume.engine.rules.rule import Clause


@pytest.mark.parametrize("size", [9, 20, 70])
@settings(derandomize=True, max_examples=40, deadline=None)
@given(data=st.data())
def test_packed_groups_agree_with_counting(size, data):
    some = st.integers(1, 2**size - 1)
    masks = [2**size - 1, *data.draw(st.lists(some, max_size=8))]
    live = data.draw(some) & data.draw(some) & data.draw(some)
    groups = Groups(size, [Clause(f"g:{n}", Message(""), mask) for n, mask in enumerate(masks)])
    packed = groups.all_flags | groups.places(live)
    for count, flags in enumerate(groups.empty_and_single(packed)):
        assert groups.flagged(flags) == [n for n, mask in enumerate(masks) if (mask & live).bit_count() == count]
    expected = [mask_of(place for place, member in enumerate(bits(mask)) if live >> member & 1) for mask in masks]
    assert list(groups.open_places(packed)) == expected
