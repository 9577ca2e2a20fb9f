"""The JSON API, as a script would use it."""

import json
import re
import threading
import time

import pytest

from helpers import ROOT, write_files
from petard.service import handlers
from petard.service.routes import ROUTES
from workbench.games import WASTELAND

THROW = {"do": "throw", "by": "ada", "explosive": "Test Bomb", "at": [8, 1]}
HIT = {**THROW, "dice": {"attack": 18}}


@pytest.fixture
def api(serve, tmp_path):
    WASTELAND.write(tmp_path)
    client = serve(".")

    def post(route, **body):
        return json.loads(client.post(f"api/{route}", json=body).text.splitlines()[-1])

    post.client, post.fight = client, post("open", file="fight.yaml")["scenario"]
    return post


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("It never happened.")


def test_the_workspace_lists_what_was_given_and_what_is_shipped(api):
    listed = api.client.get("api/workspace").json()
    assert (listed["start"], listed["saves"]) == ("fight.yaml", ".")
    assert [pack["name"] for pack in listed["packs"] if pack["given"]] == ["mod"]
    assert {"fight.yaml", "wasteland/grenade"} <= {one["file"] for one in listed["scenarios"]}


def test_play_gives_the_board_at_any_step_and_the_dice_of_each(api):
    scenario = api.fight | {"steps": [HIT, {"do": "wait", "dice": {"damage": {"total": 9}}}]}
    end, middle = api("play", scenario=scenario), api("play", scenario=scenario, after=1)
    assert [step["dice"] for step in end["steps"]] == [{"attack": [18]}, {"damage": [{"total": 9}]}]
    assert end["board"]["pieces"][1]["fields"]["hp"] == 41
    bomb = middle["board"]["pieces"][2]
    assert (bomb["tile"], bomb["countdown"], len(bomb["area"])) == ([8, 1], 1, 9)


def test_play_goes_on_past_steps_that_do_not_work(api):
    steps = [{"do": "trow"}, "wait", {**THROW, "by": "bo"}, {**THROW, "dice": {"attack": 30}}, HIT]
    played = api("play", scenario=api.fight | {"steps": steps})["steps"]
    assert [step["status"] for step in played] == ["failed", "failed", "refused", "failed", "done"]
    assert [step["broken"] for step in played] == [True, True, True, True, False]
    assert played[0]["diagnostics"][0]["hint"] == "Did you mean `throw`?"


def test_dice_by_hand_are_asked_for_in_order_and_rerolls_one_at_a_time(api):
    rules = "rule Lucky { in detonate { reroll damage on 1 } }"

    def needed(*faces):
        steps = [HIT, {"do": "wait", "dice": {"damage": list(faces)}}]
        found = api("play", scenario=api.fight | {"rules": rules, "steps": steps}, by_hand_from=1)["needed"]
        return found and (found["step"], found["key"], found["size"], found["count"])

    assert [needed(), needed(1), needed(1, 1), needed(1, 1, 4), needed(1, 1, 4, 1)] == [
        (1, "damage", 6, 2),
        *[(1, "damage", 6, 1)] * 3,
        None,
    ]


def test_text_and_parse_keep_awkward_data_as_it_is(api):
    scenario = {
        "title": "no: #1 'é'\n  two ",
        "seed": "123456789012345678",
        "notes": ["null", "007", "1.50", 7],
    }
    assert api("parse", text=api("text", scenario=scenario)["text"])["scenario"] == scenario


def test_pieces_that_a_browser_would_reorder_come_with_their_order(api):
    assert api("parse", text="pieces: {ada: {}, 10: {}, 2: {}}")["scenario"]["piece_order"] == [
        "ada",
        "10",
        "2",
    ]
    assert "piece_order" not in api("parse", text="pieces: {ada: {}, raider 2: {}}")["scenario"]


@pytest.mark.parametrize(
    "key", ["packs", "variants", "seed", "inputs", "board", "rules", "content", "pieces", "steps"]
)
def test_any_shape_of_scenario_gets_an_answer(api, key):
    for value in ("x", 1.5, [[]], [None], {"x": None}, {"x": [{}]}):
        for route in ("play", "save"):
            answer = api(route, scenario=api.fight | {key: value}, file="out.yaml")
            assert answer["ok"] or answer.get("diagnostics") or answer["error"]


def test_odds_are_those_of_the_dice(api):
    found = api(
        "odds", scenario=api.fight | {"steps": [HIT]}, steps=[{"do": "wait"}], questions=["50 - bo.hp"]
    )
    (answer,) = found["answers"]
    assert (found["samples"], answer["mean"]) == (None, 7)
    assert {one["value"]: one["chance"] for one in answer["outcomes"]} == pytest.approx(
        {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    )


def test_heat_marks_aims_that_are_refused(api):
    near, outside = api("heat", scenario=api.fight, step=THROW, parameter="at", aims=[[8, 1], [30, 1]])[
        "aims"
    ]
    assert {one["piece"]: one["mean"] for one in near["harm"]} == {"ada": 0, "bo": 6.125}
    assert "off the board" in outside["refused"]


def test_closing_the_connection_stops_the_work(api, monkeypatch):
    stopped = threading.Event()

    def endless(position, steps, questions, samples, progress):
        try:
            while not time.sleep(0.01):
                progress(1, 4)
        finally:
            stopped.set()

    monkeypatch.setattr(handlers, "odds_json", endless)
    with api.client.stream("POST", "api/odds", json={"scenario": api.fight}) as response:
        assert {"progress": 0.25} in map(json.loads, response.iter_lines())
    assert stopped.wait(60)


def test_a_variant_can_be_switched_while_a_file_has_a_mistake(api, tmp_path):
    scenario = api.fight | {"steps": [HIT, {"do": "wait", "dice": {"damage": [3, 5]}}]}
    assert not api("play", scenario=scenario)["stale"]
    write_files(tmp_path, {"mod/broken.rules": "tag {"})
    until(lambda: api("play", scenario=scenario)["stale"])
    played = api("play", scenario=scenario | {"variants": ["Nasty"]})
    assert played["board"]["pieces"][1]["fields"]["hp"] == 34
    assert (played["diagnostics"][0]["line"], played["diagnostics"][0]["source"]) == (1, "tag {")


def test_every_route_is_documented():
    documented = re.findall(r"^### `\w+ /api/(\w+)`", (ROOT / "docs/json-api.md").read_text(), re.M)
    assert set(ROUTES) == set(documented)
