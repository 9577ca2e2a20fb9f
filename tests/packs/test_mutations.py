"""Whatever is done to valid input, the answer is a result or a diagnostic, and never another exception."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forms import FORMS
from helpers import petard
from petard.diagnostics import Unfit
from petard.dice.notation import parse_dice
from petard.numbers import parse_typed_number
from petard.project.checking import check
from petard.report.problems import diagnostic_lines
from workshop import manifest, write, write_zip

VALID = {
    "mod/pack.yaml": manifest("mod", "game >= 1.0, < 2") + "authors: [Ada]\nformat: 1\n",
    "mod/a.yaml": """
bomb:
  A: &a {is: Frag, damage: 2d6+1, dr: 20%, offset: [1, 2], tags: {add: [Impact, Burst(2, 1d4)], remove: Delayed}}
  B:
    <<: *a
    dt: {physical: {head: 3}, energy: 1}
    payload: {is: A, covers: [head], fuse: nothing}
    notes: {cost: 5}
patch:
  bomb:
    Frag: {radius: 4 m, tags: {only: [{Delayed: 2}]}}
""",
    "mod/bomb.csv": """
name;is;Radius (m);weight;tags;dt.energy;notes
C;B;3;1,5;{add: Spread 50%};2;"a;b"
D;;;;Impact;;
""",
    "mod/examples/a.yaml": """
title: A hit
packs: [.., game >= 1]
seed: 7
board: {size: [9, 9]}
inputs: {bomb: C}
rules: |
  tag Tar { in hit { add 1 to harm } }
content: {bomb: {E: {is: A, tags: {add: Tar}}}}
pieces: {a: {is: dummy, hp: 30}}
steps:
  - {do: hit, by: a, bomb: $bomb, dice: {harm: [3, 4]}, expect: {hit.harm > 0: true}}
  - {do: hit, by: a, bomb: {is: E, damage: 1d4}, dice: {harm: {total: 2}}, if: a.hp > 0}
  - {do: set, values: {a.hp: 20}}
  - {do: add, name: b, piece: {is: dummy}}
  - {do: end_turn, times: 2}
  - {do: remove, piece: b}
expect: {a.hp: 20}
""",
}
ODDITIES = [
    *(
        "",
        " ",
        "\n",
        "\t",
        '"',
        "'",
        ",",
        ";",
        ":",
        ": ",
        "- ",
        ".",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        "[]",
        "{}",
        "[[1]]",
    ),
    *(
        "{a: b}",
        "~",
        "*a",
        "&a ",
        "<<",
        "---",
        "#",
        "$",
        "$bomb",
        "%",
        "!",
        "|",
        "\\",
        '"\\0"',
        "é",
        "²",
        "٣",
        "\u202e",
    ),
    *(
        "0",
        "-1",
        "1/0",
        "1e9",
        "9" * 40,
        "0d0",
        "999d999",
        "nothing",
        "true",
        "is",
        "add",
        "name",
        "game.",
        ">=",
    ),
]
_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)


@st.composite
def mutated(draw, text):
    tokens = _TOKEN.findall(text)
    # Most changes replace a word, since those get past the syntax to the readers behind it.
    words = [at for at, token in enumerate(tokens) if token.isalnum()]
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.sampled_from(words) | st.sampled_from(range(len(tokens))))
        tokens[at] = draw(st.sampled_from(ODDITIES) | st.sampled_from(tokens)) + draw(
            st.sampled_from(["", "", tokens[at]])
        )
    return "".join(tokens)


def assert_answered(found):
    for one in found:
        assert one.message and one.hint and one.line >= 1 and one.column >= 1
    assert bool(list(diagnostic_lines(found))) == bool(found)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mutations")


def test_the_originals_are_valid(folder):
    assert check([str(write(folder, VALID) / "mod")]) == ()
    assert petard("test", folder / "mod").exit_code == 0


@pytest.mark.parametrize("name", VALID)
@given(data=st.data())
def test_a_mutated_file(folder, name, data):
    found = check([str(write(folder, {**VALID, name: data.draw(mutated(VALID[name])).encode()}) / "mod")])
    assert_answered(found)
    if not any(one.severity == "error" for one in found):
        assert petard("test", folder / "mod").exit_code in (0, 1)


@given(st.sampled_from([form[0] for form in FORMS]).flatmap(mutated))
def test_the_schema_never_refuses_what_the_reader_took(folder, line):
    found = check(
        [str(write(folder / "field", {"mod/a.yaml": f"bomb:\n  X:\n    {line}\n".encode()}) / "mod")]
    )
    assert_answered(found)
    assert not any("It takes" in one.hint or "is not part of" in one.message for one in found)


@given(data=st.data())
def test_a_zip_with_damaged_bytes(folder, data):
    path = write_zip(write(folder / "zip", {}) / "a.zip", VALID)
    content = bytearray(path.read_bytes())
    for _ in range(3):
        content[data.draw(st.sampled_from(range(len(content))))] = data.draw(st.integers(0, 255))
    path.write_bytes(content)
    assert_answered(check([str(path)]))


DICE = [
    "3 d 6 kh 2 ! 1 + d % - 2",
    "( 4 d 6 dl 1 ro <= 2 mi 2 + 6 ) x 5 - 4 dF",
    "5 d 10 ! >= 9 max 3 new sc { 1 : -1 , 7 .. 9 : 1 } + 2 d { 0 , 0 , 1 .. 5 } ma 4 cs >= 2",
]


@given(st.sampled_from(DICE).flatmap(mutated).map(lambda text: text.replace(" ", "")))
def test_dice_are_refused_or_read_back_the_same(text):
    try:
        dice = parse_dice(text)
    except Unfit as unfit:
        assert unfit.hint
    else:
        assert parse_dice(str(dice)) == dice


@given(st.text("0123456789.,/% -+", max_size=9))
def test_a_number_is_exact_or_refused(text):
    try:
        assert not isinstance(parse_typed_number(text), float)
    except Unfit as unfit:
        assert unfit.hint
