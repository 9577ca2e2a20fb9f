"""Building a trait from menus, and opening it in them again."""

import random

import pytest

from helpers import write_files
from petard.service.authoring.choices import read_choice, rule_text
from petard.service.handlers import Service
from petard.service.request_data import BadRequest, RequestData
from petard.service.routes import answer
from petard.service.workspace import Workspace

BURNING = {"subject": "target", "test": "has", "operand": "Burn"}
ADD_TWO = {
    "pipeline": "blast",
    "role": "",
    "value": "harm",
    "verb": "add",
    "amount": "2",
    "conditions": [BURNING],
}
SEARING = "tag Searing {\n  in blast {\n    add 2 to harm when target has Burn\n  }\n}"


def choice(**changes):
    return {
        "category": "tag",
        "name": "Searing",
        "description": "",
        "gained_when": [],
        "formerly": [],
        "modifiers": [ADD_TWO],
        **changes,
    }


class Mod:
    def __init__(self, folder, game, files):
        self.folder = write_files(
            folder, {"pack.yaml": f"name: mod\nversion: 1.0\nrequires: [{game}]\n", **files}
        )
        self.service = Service(Workspace([str(folder)]))

    def ask(self, route, **data):
        return answer(self.service, route, {"pack": str(self.folder), **data})

    def save(self, chosen, **more):
        built = self.ask("build", choice=chosen, **more)
        assert built["files"], built
        assert self.ask("write", files=built["files"])["ok"]
        return built

    def traits(self):
        return self.ask("menus")["traits"]


@pytest.fixture
def mod(tmp_path):
    return lambda files=None, game="wasteland": Mod(tmp_path / "mod", game, files or {})


def plain(data):
    """With lists for tuples, as JSON has it."""
    if isinstance(data, dict):
        return {name: plain(value) for name, value in data.items()}
    return list(map(plain, data)) if isinstance(data, list | tuple) else data


def test_a_choice_becomes_rule_text_and_words_and_nothing_is_written(mod):
    pack = mod()
    built = pack.ask("build", choice=choice())
    assert built["text"] == SEARING
    assert built["words"] == ["In blast: add 2 to harm when the target has Burn."]
    assert built["diagnostics"] == []
    assert built["files"] == [{"file": f"{pack.folder}/tags.rules", "version": None, "text": SEARING + "\n"}]
    assert [path.name for path in pack.folder.iterdir()] == ["pack.yaml"]


def test_the_menus_follow_the_declarations(mod):
    menus = mod(game="srd5").ask("menus")["menus"]
    categories = {one["text"]: one["roles"] for one in menus["categories"]}
    assert set(categories) == {"tag", "feature", "variant", "rule"}
    assert [role["text"] for role in categories["feature"]["hit"]] == ["caster", "target"]
    assert "cover_at" in categories["variant"] and "cover_at" not in categories["tag"]
    hit = next(one for one in menus["pipelines"] if one["text"] == "hit")
    hooks = {hook["text"]: hook for hook in hit["hooks"]}
    verbs = {name: [one["verb"] for one in hook["verbs"]] for name, hook in hooks.items()}
    assert verbs["saved"] == ["set", "replace"]
    assert verbs["cover"] == ["add", "subtract", "raise", "cap", "set", "replace"]
    assert "advantage" in verbs["save"] and "advantage" not in verbs["dc"]
    assert (hooks["harm"]["type"], hooks["harm"]["doc"]) == ("a whole number", "Hit points lost.")
    reads = [hit["subjects"][at]["text"] for at in hooks["shielded"]["reads"]]
    assert reads == ["spell", "caster", "target", "origin", "damage", "shelter", "cover", "sheltered_by"]


def with_fields(menus, subjects):
    for one in subjects:
        yield one
        yield from (
            {**field, "text": f"{one['text']}.{field['text']}"}
            for field in menus["sorts"][one["sort"]]["fields"]
        )


def any_value(dice, sort):
    return dice.choice(sort["options"])["text"] if sort["options"] else sort["example"]


def any_conditions(dice, menus, subjects):
    # Each test is as likely as any other, or the few that suit lists would seldom come up.
    by_test, conditions = {}, []
    for one in subjects:
        for test in menus["sorts"][one["sort"]]["tests"]:
            by_test.setdefault(test, []).append(one)
    for test in dice.sample(sorted(by_test), min(dice.randint(0, 3), len(by_test))):
        subject = dice.choice(by_test[test])
        sort, takes = menus["sorts"][subject["sort"]], menus["tests"][test]["takes"]
        operand = (
            dice.choice(sort["traits"])["text"]
            if takes == "trait"
            else any_value(dice, sort)
            if takes
            else ""
        )
        conditions.append({"subject": subject["text"], "test": test, "operand": operand})
    return conditions


def any_change(dice, menus, pipeline, roles, hook):
    verb = dice.choice(hook["verbs"])
    subjects = list(with_fields(menus, [pipeline["subjects"][at] for at in hook["reads"]]))
    amount = verb["example"]
    if verb["sort"] is not None and (sort := menus["sorts"][verb["sort"]])["options"]:
        amount = any_value(dice, sort)
    elif suggested := [one["text"] for one in subjects if one["sort"] == verb["sort"]]:
        amount = dice.choice([amount, dice.choice(suggested)])
    return {
        "pipeline": pipeline["text"],
        "role": dice.choice(roles)["text"] if len(roles) > 1 else "",
        "value": hook["text"],
        "verb": verb["verb"],
        "amount": amount,
        "conditions": any_conditions(dice, menus, subjects),
    }


def choices_from(dice, menus):
    """For each pipeline, a trait of some category that changes every one of its values."""
    for at, pipeline in enumerate(menus["pipelines"]):
        category = dice.choice([one for one in menus["categories"] if pipeline["text"] in one["roles"]])
        roles = category["roles"][pipeline["text"]]
        yield choice(
            category=category["text"],
            name=f"Made {at}",
            gained_when=any_conditions(dice, menus, list(with_fields(menus, category["gained_by"]))),
            modifiers=[
                any_change(dice, menus, pipeline, roles, one) for one in pipeline["hooks"] if one["verbs"]
            ],
        )


@pytest.mark.parametrize("game", ["wasteland", "dicepool", "mazeworld", "srd5"])
def test_whatever_the_menus_offer_checks_and_opens_again(mod, game):
    pack, dice = mod(game=game), random.Random(13)
    menus = pack.ask("menus")["menus"]
    chosen = list(choices_from(dice, menus))
    texts = [rule_text(read_choice(RequestData(one))) for one in chosen]
    pack.ask("write", files=[{"file": f"{pack.folder}/made.rules", "text": "\n".join(texts)}])
    assert pack.ask("pack")["diagnostics"] == []
    assert [plain(one["choice"]) for one in pack.traits()] == chosen
    assert len({change["verb"] for one in chosen for change in one["modifiers"]}) >= 6


def test_a_word_that_could_mean_two_things_is_offered_in_full(mod):
    rules = """
        condition Impact { in blast as target { add 1 to harm } }
        perk Impact { in blast as target { add 1 to harm } }
        rule Halves { in blast { half = incoming > 9 } }
    """
    pack = mod({"a.rules": rules})
    offered = {
        one["text"]
        for sort in pack.ask("menus")["menus"]["sorts"]
        for one in sort["traits"] + sort["options"]
    }
    assert {"perk Impact", "condition Impact", "Impact", "wasteland.half", "full"} <= offered
    conditions = [
        BURNING | {"operand": "perk Impact"},
        {"subject": "cover_grade", "test": "==", "operand": "wasteland.half"},
    ]
    assert (
        pack.ask("build", choice=choice(modifiers=[ADD_TWO | {"conditions": conditions}]))["diagnostics"]
        == []
    )


@pytest.mark.parametrize(
    "text",
    ['Say "boom" \\ {twice} # now', "} tag Other {", "d6", "when", "<b>2 × 3 — “so”</b>", "```", "a.b, c"],
)
def test_names_and_descriptions_stay_text(mod, text):
    pack = mod(game="srd5")
    change = ADD_TWO | {"pipeline": "hit", "conditions": []}
    pack.save(choice(name=text, description=f"{text}\r\n\0{text}", modifiers=[change]))
    (trait,) = pack.traits()
    assert (trait["choice"]["name"], trait["choice"]["description"]) == (text, f"{text} {text}")


@pytest.mark.parametrize("amount", ["", "2 to harm } } tag Other { in blast { add 1", "(2"])
def test_an_amount_is_one_expression(mod, amount):
    built = mod(game="srd5").ask("build", choice=choice(modifiers=[ADD_TWO | {"amount": amount}]))
    assert not built["ok"] and built["diagnostics"][0]["code"] == "syntax"


def test_what_is_typed_cannot_swallow_the_words_after_it(mod):
    far = {"subject": "distance", "test": ">", "operand": "if radius > 2 then 2 else 1"}
    change = ADD_TWO | {"amount": "2 # two", "conditions": [far, BURNING]}
    built = mod().ask("build", choice=choice(modifiers=[change]))
    assert "when distance > (if radius > 2 then 2 else 1) and target has Burn\n" in built["text"]
    assert built["diagnostics"] == []


def test_the_checker_has_the_last_word(mod):
    built = mod().ask("build", choice=choice(modifiers=[ADD_TWO | {"amount": "50%"}]))
    (found,) = built["diagnostics"]
    assert (found["line"], found["hint"]) == (3, "Write `multiply harm by 150%`.")
    assert built["files"] == []


def test_only_the_trait_changes_in_its_file(mod):
    before, after = (
        "# Mine\r\n\r\nperk  Odd{in blast as target{add 1 to harm}}  # keep\r\n",
        "  # after\r\n\r\n# end",
    )
    pack = mod({"mine.rules": (before + "tag Searing{in blast{add 1 to harm}}" + after).encode()})
    trait = pack.traits()[1]
    assert (trait["name"], trait["line"]) == ("Searing", 4)
    pack.save(choice(), replaces=trait["text"])
    edited = before + SEARING.replace("\n", "\r\n") + after
    assert (pack.folder / "mine.rules").read_bytes().decode() == edited

    added = pack.save(choice(name="Second"))
    second = SEARING.replace("Searing", "Second").replace("\n", "\r\n")
    assert (pack.folder / "mine.rules").read_bytes().decode() == f"{edited}\r\n\r\n{second}\r\n"
    assert added["line"] == 12


def test_a_trait_goes_inside_a_code_fence(mod):
    pack = mod({"tags.rules": "```\ntag Old { in blast { add 1 to harm } }\n```\n"})
    pack.save(choice())
    assert (pack.folder / "tags.rules").read_text().endswith(f"}}\n\n{SEARING}\n```\n")


def test_a_trait_that_changed_since_it_was_opened_is_not_overwritten(mod):
    built = mod({"tags.rules": SEARING.replace("2", "3")}).ask("build", choice=choice(), replaces=SEARING)
    assert not built["ok"] and "changed or removed since it was opened" in built["error"]


def test_it_is_blamed_for_the_mistakes_that_it_causes_and_no_others(mod):
    entries = "explosive:\n  Hot: {tags: [Searing]}\n  Broken: {radius: wide}\n"
    pack = mod({"tags.rules": SEARING, "bombs.yaml": entries})
    assert pack.ask("build", choice=choice(name="Other"))["diagnostics"] == []
    (twice,) = pack.ask("build", choice=choice())["diagnostics"]
    assert twice["code"] == "duplicate"
    renamed = pack.ask("build", choice=choice(name="Other"), replaces=SEARING)
    assert [(one["file"].rpartition("/")[2], one["line"]) for one in renamed["diagnostics"]] == [
        ("bombs.yaml", 2)
    ]
    assert renamed["files"] == []


def test_what_the_menus_cannot_express_is_left_to_text(mod):
    beyond = {
        "tag A(n: int) { in blast { add n to harm } }": "arguments",
        "tag B { in blast { add 1 to harm  # why\n } }": "comments",
        "tag C { in blast { add 1 to harm group big } }": "`add 1 to harm group big`",
        "tag D { in blast { add 1 to harm when distance > 1 or radius > 1 } }": "`distance > 1 or radius > 1`",
        "tag E { in blast { add 1 to harm\n add to harm } }": "a mistake",
        "perk F { in blast as attacker, target { add 1 to harm } }": "a block that is not for one role",
        "perk G { on blast { holder.hp += 1 } }": "an `on` block",
        "variant H { disable tag Impact }": "`disable`",
        'tag I { in blast { "Why."\n add 1 to harm } }': '`"Why."`',
        "tag J { in blast { add 1 to harm when target has Burn(2) } }": "`Burn(2)`",
    }
    traits = mod({"a.rules": "\n".join(beyond)}).traits()
    assert {one["text"]: one["beyond"] for one in traits} == beyond
    assert not any(one["choice"] for one in traits)


def test_a_trait_that_was_written_by_hand_opens(mod):
    text = """milestone Calm when explosives ≥ 4 {
        "#1." in Blast as Target { cap harm at base - 1 when not attacker has burn } }"""
    (trait,) = mod({"a.rules": text}).traits()
    lacks = {"subject": "attacker", "test": "lacks", "operand": "Burn"}
    assert plain(trait["choice"]) == choice(
        category="milestone",
        name="Calm",
        description="#1.",
        gained_when=[{"subject": "explosives", "test": ">=", "operand": "4"}],
        modifiers=[ADD_TWO | {"role": "target", "verb": "cap", "amount": "base - 1", "conditions": [lacks]}],
    )


@pytest.mark.parametrize("route", ["menus", "build", "range", "trial"])
def test_a_pack_outside_the_folders_is_refused(mod, tmp_path, route):
    pack = mod()
    outside = write_files(tmp_path / "other", {"pack.yaml": "name: other\nversion: 1\nrequires: [srd5]\n"})
    found = pack.ask(route, pack=str(outside), choice=choice(), studied={"trait": "Evasion"})
    assert [one["code"] for one in found["diagnostics"]] == ["outside-pack"]


def test_nothing_is_built_in_a_shipped_pack(mod):
    (found,) = mod().ask("build", pack="wasteland", choice=choice())["diagnostics"]
    assert "read-only" in found["message"]


@pytest.mark.parametrize(
    "change", [7, ADD_TWO | {"verb": "smash"}, ADD_TWO | {"conditions": [BURNING | {"test": "?"}]}]
)
def test_an_ill_formed_choice_is_a_bad_request(mod, change):
    with pytest.raises(BadRequest):
        mod().ask("build", choice=choice(modifiers=[change]))


PLAIN_FORMS = """
constant toll = 2
enum Grade { low, high }
shared stage paying(who: creature) { price = toll }
action shove(who: creature, force: int = 1) {
  stage paying()
  grade: Grade = if force > 1 then high else low
  who.hp -= price + force
}
"""


def test_parameters_constants_steps_and_questions_are_offered(mod):
    pack = mod({"a.rules": PLAIN_FORMS})
    pipelines = {one["text"]: one for one in pack.ask("menus")["menus"]["pipelines"]}
    assert "paying" not in pipelines and "toll" not in pipelines
    assert [one["text"] for one in pipelines["shove"]["hooks"]] == ["price", "grade", "force"]
    asked = {"subject": "who", "test": "asked", "operand": 'Say "{yes}"?'}
    chosen = choice(
        category="variant",
        modifiers=[
            ADD_TWO | {"pipeline": "", "value": "toll", "conditions": []},
            ADD_TWO | {"pipeline": "shove", "value": "force", "conditions": [asked]},
            ADD_TWO | {"pipeline": "shove", "value": "grade", "amount": "1", "conditions": []},
        ],
    )
    assert pack.save(chosen)["text"].splitlines() == [
        "variant Searing {",
        "  add 2 to toll",
        "  in shove {",
        '    add 2 to force when (ask who "Say \\"\\{yes}\\"?" otherwise false)',
        "    add 1 to grade",
        "  }",
        "}",
    ]
    pack.service.files_changed()
    assert [plain(one["choice"]) for one in pack.traits()] == [chosen]


def test_the_other_plain_forms_are_left_to_text(mod):
    bodies = [
        "in shove { replace stage paying { price = 1 } }",
        'in shove { add 1 to price when (ask who "Well?" otherwise true) }',
        'in shove { add 1 to price when (ask who "Pay {force}?" otherwise false) }',
        "in shove { add 1 to price when who has Burn(any) }",
        "in shove { if force > 1 { add 1 to price } }",
        "in shove { most = force, at most 2 }",
        "add 1 to toll when 1 > 0",
    ]
    text = "\n".join(f"variant V{at} {{ {body} }}" for at, body in enumerate(bodies))
    traits = mod({"a.rules": PLAIN_FORMS + text}).traits()
    assert len(traits) == len(bodies) and all(one["beyond"] and not one["choice"] for one in traits)
