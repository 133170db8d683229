import copy
import json

import pytest

from api.cli import main
from api.records.schemas import Replay
from tests.support.client import finish, mid_hand, ok, refusal, step, swap_on


@pytest.fixture(scope="module")
def finished(site):
    mover, dealer = mid_hand(site, lives=2)
    swap_on(mover, dealer, 2)
    finish(mover, dealer)
    return mover.spectator()


@pytest.fixture
def verify(tmp_path, capsys):
    def run(record, encoding="utf-8"):
        path = tmp_path / "match.json"
        path.write_text(record if isinstance(record, str) else json.dumps(record), encoding)
        code = main(["verify", str(path)])
        return code, "".join(capsys.readouterr())

    return run


def first(record, kind):
    return next(event for event in record["events"] if event["type"] == kind)


def test_a_running_match_has_no_record(site):
    mover, _ = mid_hand(site)
    for route in ("/record", "/replay"):
        assert refusal(mover.get(route)) == (409, "not_finished")


def test_a_replay_has_a_step_for_each_version_with_every_card_shown(finished):
    replay = ok(finished.get("/replay"))
    Replay.model_validate(replay, extra="forbid")
    views = [each["view"] for each in replay["steps"]]
    assert [view["version"] for view in views] == list(range(1, finished.view()["version"] + 1))
    assert not any(None in player["cards"] for view in views for player in view["players"])
    assert views[-1] == finished.view()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_download_verifies(finished, verify, encoding):
    reply = finished.get("/record")
    assert reply.headers["content-disposition"].startswith("attachment")
    code, output = verify(reply.json(), encoding)
    assert code == 0
    assert output.count(": verified") == finished.view()["hand_number"]


def altered(value):
    if isinstance(value, list):
        return [altered(value[0]), *value[1:]]
    if isinstance(value, dict):
        return {**value, "points": value["points"] + 1}
    if isinstance(value, str):
        return {"Ad": "As"}.get(value, "Ad")
    return 0 if value is None else value ^ 1


def test_changing_any_one_field_but_a_name_fails_the_check(finished, verify):
    record = ok(finished.get("/record"))
    for place, event in enumerate(record["events"]):
        for field in event.keys() - {"name"}:
            tampered = copy.deepcopy(record)
            tampered["events"][place][field] = altered(event[field])
            code, output = verify(tampered)
            assert (code, output[:12]) == (1, "NOT VERIFIED"), (event, field)


def test_dropping_or_repeating_any_event_fails_the_check(finished, verify):
    record = ok(finished.get("/record"))
    events = record["events"]
    for place in range(len(events)):
        for tampered in (
            events[:place] + events[place + 1 :],
            events[: place + 1] + events[place:],
        ):
            assert verify({**record, "events": tampered})[0] == 1
        assert verify({**record, "events": events[:place]})[0] == 1


def test_a_record_is_held_to_what_the_player_witnessed(finished, verify):
    record = ok(finished.get("/record"))
    commitment = first(record, "ready")["commitment"]
    seen = {"hand_number": 1, "seat": 0, "commitment": commitment, "entropy": ""}
    assert "as seat 0 saw it" in verify({**record, "witnessed": [seen]})[1]
    assert verify({**record, "witnessed": [{**seen, "entropy": "mine"}]})[0] == 1
    assert verify({**record, "witnessed": [{**seen, "commitment": "0" * 64}]})[0] == 1


def test_a_record_cut_short_before_a_witnessed_hand_is_refused(finished, verify):
    record = ok(finished.get("/record"))
    version = first(record, "showdown")["version"]
    kept = [event for event in record["events"] if event["version"] <= version]
    ready = record["events"][len(kept)]
    seen = {"hand_number": 2, **{name: ready[name] for name in ("seat", "commitment", "entropy")}}

    def resigned_after(events):
        ending = [{"type": "resign", "seat": 1}, {"type": "match_over", "winner": 0}]
        ending = [{**event, "version": events[-1]["version"] + 1} for event in ending]
        return verify({**record, "events": events + ending, "witnessed": [seen]})

    code, output = resigned_after(kept)
    assert (code, output[:20]) == (1, "NOT VERIFIED: hand 2")
    code, output = resigned_after([*kept, ready])
    assert code == 0
    assert "Not checked: the players' names, and the resignation" in output


def test_a_resigned_hand_stays_hidden_and_the_hands_before_it_verify(site, verify):
    mover, dealer = mid_hand(site)
    while step(mover, dealer)["hand_number"] < 2:
        pass
    mover.play("resign")
    record = ok(dealer.get("/record"))
    assert record["events"][-3]["cards"] == [[None] * 3] * 2
    last_view = ok(dealer.get("/replay"))["steps"][-1]["view"]
    assert [player["cards"] for player in last_view["players"]] == [[None] * 3] * 2
    code, output = verify(record)
    assert (code, "Hand 1: verified" in output, "Hand 2: not checked" in output) == (0, True, True)
    first(record, "match_over")["winner"] = mover.seat
    assert verify(record)[0] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        pytest.param("[" * 100_000, "not JSON", id="deeply nested"),
        ("[]", "not a Bussa match"),
        ('{"format": "bussa-match", "format_version": 2}', "newer release"),
    ],
)
def test_a_file_that_is_no_record_is_refused_by_its_cause(verify, text, cause):
    code, output = verify(text)
    assert code == 2
    assert cause in output
