import pytest

from persistence import codec


@pytest.mark.parametrize(
    "stored",
    ['[{"knocked": {"seat": {}}}]', '[{"swapped": {"seat": 0, "give": [{}], "take": ["Ad"]}}]'],
)
def test_an_object_in_place_of_a_seat_or_a_card_cannot_be_read(stored):
    with pytest.raises(codec.UNREADABLE):
        codec.decode(stored)
