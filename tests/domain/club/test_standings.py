from domain.club.standings import Pairing, Standing, standings


def test_before_the_first_round_everyone_shares_first_place_in_the_order_given():
    assert standings(["eva", "ada"], []) == [Standing("eva", 0, 0, 1), Standing("ada", 0, 0, 1)]


def test_a_win_and_a_bye_are_a_point_each_and_a_table_that_nobody_won_is_none():
    pairings = [
        Pairing(1, "ada", "bea", "bea"),
        Pairing(1, "cleo", "dino", None),
        Pairing(1, "eva", None, "eva"),
    ]

    lines = standings(["ada", "bea", "cleo", "dino", "eva"], pairings)

    assert {line.player: line.points for line in lines if line.points} == {"bea": 1, "eva": 1}


def test_a_tie_goes_to_whoever_met_the_better_opponents():
    pairings = [
        Pairing(1, "ada", "bea", "ada"),
        Pairing(1, "cleo", None, "cleo"),
        Pairing(2, "ada", "cleo", "ada"),
        Pairing(2, "bea", "dino", "bea"),
        Pairing(3, "cleo", "eva", None),
        Pairing(3, "dino", None, "dino"),
    ]

    assert standings(["eva", "dino", "cleo", "bea", "ada"], pairings) == [
        Standing("ada", points=2, tie_break=2, place=1),
        Standing("bea", points=1, tie_break=3, place=2),
        Standing("cleo", points=1, tie_break=2, place=3),
        Standing("dino", points=1, tie_break=1, place=4),
        Standing("eva", points=0, tie_break=1, place=5),
    ]


def test_the_place_after_a_shared_one_is_skipped():
    pairings = [Pairing(1, "ada", "bea", "ada"), Pairing(1, "cleo", "dino", "cleo")]

    lines = standings(["dino", "cleo", "bea", "ada"], pairings)

    assert [line.player for line in lines] == ["cleo", "ada", "dino", "bea"]
    assert [line.place for line in lines] == [1, 1, 3, 3]


def test_an_opponent_who_is_not_listed_counts_for_each_meeting():
    pairings = [Pairing(1, "ada", "gone", "gone"), Pairing(2, "gone", "ada", "gone")]

    assert standings(["ada"], pairings) == [Standing("ada", points=0, tie_break=4, place=1)]
