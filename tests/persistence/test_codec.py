import pytest

from persistence import codec


@pytest.mark.parametrize(
    "stored",
    [
        '[{"knocked": {"seat": {}}}]',
        '[{"swapped": {"seat": 0, "give": [{}], "take": ["Ad"]}}]',
        '[{"knocked": {"seat": null}}]',
        '[{"knocked": {}}]',
        '[{"knocked": {"seat": 0, "loudly": true}}]',
        '[{"passed": {"seat": 0}}]',
        '{"knocked": {"seat": 0}}',
    ],
)
def test_an_event_of_the_wrong_shape_cannot_be_read(stored):
    with pytest.raises(codec.UNREADABLE):
        codec.decode(stored)
