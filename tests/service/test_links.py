"""In an explanation, every number leads on to a die, a step, or a line of an entry or a rule."""

import re
import textwrap
from functools import cache
from pathlib import Path

import pytest

from helpers import ROOT, write_files
from petard.service.handlers import Service
from petard.service.routes import answer
from petard.service.workspace import Workspace

SHOWCASES = [
    "wasteland/grenade",
    "wasteland/flamethrower",
    "dicepool/skirmish",
    "mazeworld/ambush",
    "srd5/fireball",
    *(f"cookbook/{path.stem}" for path in sorted((ROOT / "content/cookbook/examples").glob("*.yaml"))),
]
# Where a path may end: at what somebody wrote, did or rolled, and at what the engine itself keeps.
WRITTEN = {"entry", "patch", "scenario", "default", "grant", "variant", "turn", "placed"}
ENDS = WRITTEN | {"roll", "choice", "step", "expiry", "built_in"}
# A line of a rule is an end too, if all that it has is constants.
RULES = {"value", "modifier", "effect", "passed", "watched", "item"}
# Not a field, and not the name of an argument.
BARE_WORD = re.compile(r"(?<![.\w])\w+(?![\w:])")


class Explained:
    """A scenario's explanations, followed from one step to another as the page follows them."""

    def __init__(self, service, scenario):
        def ask(route, **more):
            given = answer(service, route, {"scenario": {"seed": 1} | scenario, **more})
            assert given["ok"], given
            return given

        view = ask("play")
        self.told = [view["opening"], *view["steps"]]
        assert not any(step["broken"] for step in view["steps"])
        self.step = cache(lambda number: ask("explain", after=number))

    def link(self, step, index):
        link = self.step(step)["links"][index] | {"in": step, "index": index}
        if link["sort"] == "value" and link["step"] != step and link["run"] is not None:
            return self.value(link["step"], link["name"], link["run"])
        return link

    def uses(self, link):
        return [self.link(link["in"], index) for index in link["uses"]]

    def value(self, step, name, run=None):
        runs = self.step(step)["start"]["runs"]
        indexes = runs if run is None else [runs[run]]
        contents = (one for index in indexes for one in self.uses(self.link(step, index)))
        return next(one for one in contents if (one["sort"], one["name"]) == ("value", name))

    def change(self, step, at=0):
        return self.link(step, self.step(step)["start"]["changes"][at])

    def starts(self):
        for number, told in enumerate(self.told):
            start = self.step(number)["start"]
            for change, index in zip(told["changes"], start["changes"], strict=True):
                yield self.link(number, index), change["after"]
            for said, indexes in zip(told["said"], start["said"], strict=True):
                for part, index in zip(said["parts"], indexes, strict=True):
                    if "values" in part:
                        yield self.link(number, index), part["text"]

    def reached(self, *links):
        found, pending = {}, list(links)
        while pending:
            link = pending.pop()
            if found.setdefault((link["in"], link["index"]), link) is link:
                pending += self.uses(link)
        return list(found.values())

    def ends(self, link, *sorts):
        """Those of these sorts that it leads to, each with its marked text or else its step or its faces."""
        return sorted(described(one) for one in self.reached(link) if one["sort"] in sorts)


def described(link):
    if source := link["source"]:
        return link["sort"], source["lines"][0][source["column"] - 1 :][: source["length"]]
    return link["sort"], link["faces"] if link["sort"] == "roll" else link["step"]


@cache
def shipped(name):
    service = Service(Workspace([]))
    return Explained(service, answer(service, "open", {"file": name})["scenario"])


@pytest.fixture
def explained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(rules, *steps, **scenario):
        written = [{"do": step, "by": "b"} if isinstance(step, str) else step for step in steps]
        scenario = {
            "rules": textwrap.dedent(rules),
            "pieces": {"b": {"is": "box"}},
            "steps": written,
        } | scenario
        return Explained(Service(Workspace(["."])), scenario)

    return play


@pytest.mark.parametrize("name", SHOWCASES)
def test_no_narrated_number_or_change_of_a_showcase_leads_to_a_dead_end(name):
    explanation = shipped(name)
    starts = list(explanation.starts())
    assert starts
    assert [link["text"] for link, _ in starts] == [text for _, text in starts]
    for link in explanation.reached(*(link for link, _ in starts)):
        assert link["uses"] or link["sort"] in ENDS | RULES, link
        if link["sort"] in WRITTEN | RULES:
            source = link["source"]
            if source["file"] not in ("scenario", "scratch"):
                assert Path(source["file"]).read_text().splitlines()[source["line"] - 1] == source["lines"][0]


@pytest.mark.parametrize("name", SHOWCASES)
def test_every_name_read_call_and_roll_that_petard_run_reports_has_a_link(name):
    explanation = shipped(name)
    for step in range(len(explanation.told)):
        for at, run in enumerate(explanation.step(step)["runs"]):
            contents = explanation.uses(explanation.link(step, explanation.step(step)["start"]["runs"][at]))
            links = [one for one in contents if one["sort"] == "value"]
            known = {argument["name"] for argument in run["arguments"]}
            for value, link in zip(run["values"], links, strict=True):
                own = explanation.uses(link)
                own += [use for one in own if one["sort"] == "modifier" for use in explanation.uses(one)]
                names = {one["name"] for one in own}
                assert known & set(BARE_WORD.findall(value["formula"])) <= names
                known.add(value["name"])
                assert {read["name"] for read in value["reads"]} <= names
                assert {call["pipeline"] for call in value["calls"]} <= names
                assert all(roll["faces"] in [one.get("faces") for one in own] for roll in value["rolls"])


def test_a_grenade_leads_to_its_entry_and_armour_to_each_limb():
    grenade = shipped("wasteland/grenade")
    (damage,) = (one for one in grenade.uses(grenade.value(4, "damage")) if one["sort"] == "field")
    assert grenade.ends(damage, *ENDS) == [("entry", "4d6+6")]
    # Half cover leaves the head and the arms bare.
    armor = grenade.uses(grenade.value(4, "armor"))
    limbs = [one["field"].split(".")[-1] for one in armor if one.get("owner") == "brick"]
    assert limbs == ["head", "left_arm", "right_arm"]


def test_a_field_leads_to_its_entry_its_patch_the_piece_or_its_default(explained, tmp_path):
    files = {
        "base/pack.yaml": "name: base\nversion: '1.0'\n",
        "base/a.rules": "piece box { own: int; kept: int; patched: int; plain: int = 4 }\n",
        "base/a.yaml": "box:\n  Crate: {kept: 2, patched: 9}\n",
        "mod/pack.yaml": "name: mod\nversion: '1.0'\nrequires: [base]\n",
        "mod/a.yaml": "patch:\n  box:\n    Crate: {patched: 3}\n",
    }
    write_files(tmp_path, files)
    rules = "action go(b: box) { seen = b.own + b.kept + b.patched + b.plain }"
    played = explained(rules, "go", packs=["./base", "./mod"], pieces={"b": {"is": "Crate", "own": 1}})
    ends = [("default", "plain"), ("entry", "2"), ("patch", "3"), ("scenario", "1")]
    assert played.ends(played.value(1, "seen"), *WRITTEN) == ends


def test_a_default_leads_to_the_fields_as_they_were_when_it_was_worked_out(explained):
    rules = """
    piece box { size: int; hp: int = 2 * size }
    action grow(b: box) { b.size = 50 }
    action go(b: box) { seen = b.hp }
    """
    played = explained(rules, "grow", "go", pieces={"b": {"is": "box", "size": 7}})
    assert played.ends(played.value(2, "seen"), "scenario", "effect") == [("scenario", "7")]


def test_a_change_leads_back_through_earlier_ones_as_far_as_one_that_set_it(explained):
    rules = "piece box { n: int }\naction hit(b: box) { b.n -= roll d6 }"

    def hit(face):
        return {"do": "hit", "by": "b", "dice": {"effect": face}}

    played = explained(rules, hit(1), {"do": "set", "values": {"b.n": 20}}, hit(2), hit(3))
    assert played.change(4)["text"] == "15"
    assert played.ends(played.change(4), *ENDS) == [("roll", [2]), ("roll", [3]), ("step", 2)]


def test_a_parameter_leads_to_the_caller_and_on_to_the_step_or_a_default(explained):
    rules = """
    piece box takes turns { n: int }
    action go(b: box, push: int, luck: int = 2) { force = push + luck; schedule land(b, force + 1) after 1 round }
    pipeline land(b: box, harm: int) { b.n = harm }
    """
    played = explained(rules, {"do": "go", "by": "b", "push": 3}, {"do": "wait"})
    assert played.ends(played.change(2), *ENDS) == [("default", "luck"), ("step", 1)]


def test_each_call_in_a_loop_leads_to_its_own_arguments(explained):
    rules = """
    piece box { n: int }
    pipeline plus(a: int, c: int) { sum = a + c }
    action go(b: box) { seen = sum(plus(one.n, roll d6) for one in every box) }
    """
    pieces = {"b": {"is": "box", "n": 10}, "c": {"is": "box", "n": 20}}
    played = explained(rules, {"do": "go", "by": "b", "dice": {"seen": [1, 2]}}, pieces=pieces)
    calls = [one for one in played.uses(played.value(1, "seen")) if one["sort"] == "call"]
    assert [played.ends(call, *ENDS) for call in calls] == [
        [("roll", [1]), ("scenario", "10")],
        [("roll", [2]), ("scenario", "20")],
    ]


@pytest.mark.parametrize(
    "rules",
    [
        "mark Hot(by_much: int) { in go { add by_much to seen } }\naction go(b: box) { seen = 0 }",
        "mark Hot(by_much: int) {}\naction go(b: box) { seen = argument(b, Hot) }",
    ],
)
def test_a_traits_argument_leads_to_whatever_gave_that_trait(explained, rules):
    rules += """
    category mark
    mark Wet {}
    piece box { marks: list of mark }
    action heat(b: box) { give b Hot(4) }
    action soak(b: box) { give b Wet }
    """
    played = explained(rules, "heat", "soak", "go")
    assert played.ends(played.value(3, "seen"), "effect") == [("effect", "give b Hot(4)")]


def test_a_long_history_is_followed_to_its_start(explained):
    played = explained("piece box { n: int }\naction go(b: box) { b.n = b.n + 1 }", *["go"] * 600)
    assert len(played.ends(played.change(600), "effect")) == 600
