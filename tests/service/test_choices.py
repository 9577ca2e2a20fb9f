"""Stopping a step for a choice, and keeping its answers through renaming and saving."""

import yaml

from petard.service.handlers import Service
from petard.service.routes import answer
from petard.service.workspace import Workspace

RULES = """
piece unit takes turns { at: tile required; hp: int = 20 }
action storm(u: unit) {
  say "A storm breaks."
  for x in every unit { for force in [1, 2] { run strike(x, force) } }
}
pipeline strike(target: unit, force: int) {
  damage = force + roll d6
  dodges = ask target "Dodge {damage}?" otherwise damage > 5
  if not dodges { target.hp -= damage }
}
action spare(u: unit, answers: int = 0) {
  spared = ask u "Spare whom?" up to 2 from every unit otherwise [u]
  for x in every unit where x not in spared { x.hp -= 3 }
}
"""
STORM = {"do": "storm", "by": "ada"}


def scenario(*steps):
    pieces = {"ada": {"is": "unit", "at": [0, 0]}, "bo": {"is": "unit", "at": [1, 0]}}
    return {"seed": 1, "rules": RULES, "pieces": pieces, "steps": list(steps)}


def test_only_the_steps_that_are_named_stop(ask):
    steps = scenario(STORM, STORM | {"dice": {"damage": 6}})
    assert ask("play", scenario=steps)["choice"] is None
    played = ask("play", scenario=steps, ask_in=[1])
    choice = played["choice"]
    assert (len(played["steps"]), choice["step"], choice["key"]) == (1, 1, "ada.dodges")
    assert (choice["question"], choice["said"], choice["default"]) == ("Dodge 7?", ["A storm breaks."], "yes")
    assert [(one["answer"], one["default"]) for one in choice["options"]] == [(True, True), (False, False)]


def test_a_new_answer_takes_no_other_ones_place(ask):
    step = STORM | {"answers": {"dodges": [True, None, False], "spared": ["bo"]}}
    choice = ask("play", scenario=scenario(step), rolls=[[]], ask_in=[0])["choice"]
    assert choice["key"] == "bo.dodges"
    assert choice["answers"] == {"ada.dodges": [True, None], "bo.dodges": [False], "spared": [["bo"]]}


def test_a_real_die_is_asked_for_before_the_choice_that_follows_it(ask):
    request = {"scenario": scenario(STORM), "ask_in": [0], "by_hand_from": 0}
    first = ask("play", **request, rolls=[[]])
    assert first["choice"] is None
    (roll,) = first["needed"]["rolls"]
    second = ask("play", **request, rolls=[[roll | {"shown": [{"number": 3, "size": 6, "table": True}]}]])
    assert (second["needed"], second["choice"]["question"]) == (None, "Dodge 4?")


def test_a_step_that_rolls_nothing_still_stops(ask):
    choice = ask("play", scenario=scenario({"do": "spare", "by": "bo"}), rolls=[[]], ask_in=[0])["choice"]
    assert (choice["most"], [one["text"] for one in choice["options"] if one["default"]]) == (2, ["bo"])


def test_a_choice_is_linked_from_its_value(ask):
    step = STORM | {"dice": {"damage": [1, 6]}, "answers": {"dodges": True}}
    links = ask("explain", scenario=scenario(step))["links"]
    values = [one for one in links if (one["sort"], one["name"]) == ("value", "dodges")]
    choices = [links[at] for one in values[:2] for at in one["uses"] if links[at]["sort"] == "choice"]
    assert [(one["question"], one["text"], one["given"]) for one in choices] == [
        ("Dodge 2?", "yes", True),
        ("Dodge 8?", "yes", False),
    ]


def test_renaming_a_piece_follows_keys_and_values(ask):
    spare = {"do": "spare", "by": "bo", "options": {"answers": {"bo.spared": ["ada", "bo"]}}}
    steps = scenario(STORM | {"answers": {"bo.dodges": True}}, spare)
    first, second = ask("rename", scenario=steps, piece="bo", name="Bo Peep")["scenario"]["steps"]
    assert first["answers"] == {"Bo Peep.dodges": True}
    assert second["options"] == {"answers": {"Bo Peep.spared": ["ada", "Bo Peep"]}}


def test_saving_drops_the_answers_that_nothing_asks_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = scenario(
        STORM | {"answers": {"ada.dodges": [None, True, False], "bo.dodges": None, "spared": ["bo"]}},
        {"do": "spare", "by": "bo", "answers": 2, "options": {"answers": {"spared": [], "dodges": True}}},
        {"do": "wait", "answers": {"dodges": True}},
    )
    assert answer(Service(Workspace([])), "save", {"scenario": steps, "file": "kept.yaml"})["ok"]
    assert yaml.safe_load((tmp_path / "kept.yaml").read_text())["steps"] == [
        STORM | {"answers": {"ada.dodges": [None, True], "bo.dodges": None}},
        {"do": "spare", "by": "bo", "answers": 2, "options": {"answers": {"spared": []}}},
        {"do": "wait"},
    ]
