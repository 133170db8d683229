import pytest

from bots.coach.hint import hint as hint_for
from testbed.processes import wait_until
from tests.support.client import at_once, finish, host, mid_hand, ok, pair, refusal


def my_move(player):
    wait_until(lambda: player.view()["actions"] != ["resign"], "the bot to move", seconds=60)
    return player.view()


def test_a_whole_match_can_be_played_by_hints_and_its_review_finds_no_fault(node):
    ada = host(node, bot="easy", rules={"lives": 2})
    hinted = {}
    while (view := my_move(ada))["phase"] != "finished":
        if view["phase"] == "ready":
            assert refusal(ada.get("/hint")) == (409, "no_hint")
            ada.play("ready")
            continue
        hint = ok(ada.get("/hint"))
        assert hint["version"] == view["version"]
        assert hint["reason"]["text"]["en"] != hint["reason"]["text"]["it"]
        ada.play(**hint["move"], version=hint["version"])
        hinted[hint["version"] + 1] = hint["move"], hint["chance"], 0

    review = ok(ada.get("/review"))
    mine = [d for hand in review["hands"] for d in hand["decisions"] if d["seat"] == 0]
    assert {d["version"]: (d["played"], d["chance"], d["cost"]) for d in mine} == hinted
    assert review["skill"][0] >= 0
    assert refusal(ada.get("/hint")) == (409, "no_hint")


@pytest.mark.parametrize("level", ["easy", "master"])
def test_the_coach_knows_which_bot_it_faces(node, level):
    ada = host(node, bot=level)
    ada.play("ready")
    while (view := my_move(ada))["phase"] != "dealer_choice":
        ada.play("ready" if view["phase"] == "ready" else "knock")
    chance = ok(ada.get("/hint"))["chance"]
    assert chance == pytest.approx(hint_for(view, ada.events(), level).chance)
    assert chance != hint_for(view, ada.events(), "person").chance


def test_a_hint_is_only_for_a_player_against_a_bot(site):
    mover, _ = mid_hand(site)
    assert refusal(mover.get("/hint")) == (409, "no_hint")
    assert refusal(host(site, bot="master").spectator().get("/hint")) == (401, "bad_token")


def test_a_review_matches_the_events_and_splits_each_result_into_luck_and_skill(site):
    ada, bo = pair(site, lives=2)
    assert refusal(ada.get("/review")) == (409, "not_finished")
    finish(ada, bo)
    review, *others = at_once(
        *(lambda v=v: ok(v.get("/review")) for v in (ada, bo, bo.spectator()))
    )
    assert others == [review, review]

    events = ada.events()
    moves = [(e["version"], e["seat"], e["type"]) for e in events if e["type"] in ("keep", "knock")]
    decisions = [d for hand in review["hands"] for d in hand["decisions"]]
    assert [(d["version"], d["seat"], d["played"]["move"]) for d in decisions] == moves
    assert all(d["cost"] == d["best_chance"] - d["chance"] >= 0 for d in decisions)
    losers = [event["loser"] for event in events if event["type"] == "showdown"]
    results = [{None: [0.5, 0.5], 0: [0, 1], 1: [1, 0]}[loser] for loser in losers]
    assert [hand["result"] for hand in review["hands"]] == results
    for seat in (0, 1):
        for hand in review["hands"]:
            assert hand["luck"][seat] + hand["skill"][seat] == pytest.approx(
                hand["result"][seat] - 0.5
            )
        total = sum(result[seat] - 0.5 for result in results)
        assert review["luck"][seat] + review["skill"][seat] == pytest.approx(total)


def test_a_hand_cut_short_by_resigning_stays_out_of_the_review(site):
    mover, waiter = mid_hand(site)
    mover.play("knock")
    waiter.play("resign")
    assert ok(mover.get("/review")) == {"hands": [], "luck": [0, 0], "skill": [0, 0]}
