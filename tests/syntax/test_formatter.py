"""The layout itself, a rule to a case."""

from textwrap import dedent

import pytest

from petard.diagnostics import InvalidContent
from petard.syntax import formatter, wrapping
from petard.syntax.formatter import format_rules

# Each is `before`, then `after` if that differs. The page is 50 columns wide.
CASES = {
    "spaces": """
        pipeline  f ( a:int ?,b : list of int=[ 1,2, ] ){x=- a . b [0]+f (1,n:2)*1 / 2,rounded down}
        ---
        pipeline f(a: int?, b: list of int = [1, 2]) {
          x = -a.b[0] + f(1, n: 2) * 1/2, rounded down
        }
    """,
    "a division by a fraction's top is not made to look like one by the fraction": """
        pipeline f() { x = a/1/2 }
        ---
        pipeline f() { x = a / 1 / 2 }
    """,
    "a question breaks before its default, and dice are one word": """
        shared  stage f(who:p){x=ask who "Do you dive away?" otherwise who.hp<10;y=roll 2d6!>=5,at least 1}
        ---
        shared stage f(who: p) {
          x = ask who "Do you dive away?"
            otherwise who.hp < 10
          y = roll 2d6!>=5, at least 1
        }
    """,
    "a statement to a line": """
        tag T { "Doc." in a { add 1 to b; add 2 to c } }
        ---
        tag T {
          "Doc."
          in a {
            add 1 to b
            add 2 to c
          }
        }
    """,
    "braces stay on one line, or open, as they were written": """
        tag T {
          in a { add 1 to b }
          in c {
            add 1 to d
          }
        }
    """,
    "braces on lines of their own": """
        action f()
        {
            if a
            {
                run g()
            }
            else { run h() }
            if b {
            }
        }
        ---
        action f() {
          if a {
            run g()
          } else {
            run h()
          }
          if b {}
        }
    """,
    "blank lines": """


        category a
        category b


        category c
        kind k {

          a: int,


          b: int, c: int

        }
        # About d.
        category d
        ---
        category a
        category b

        category c

        kind k {
          a: int

          b: int
          c: int
        }

        # About d.
        category d
    """,
    "long parameters get a line each, and short ones share": """
        action f(first: creature, second: creature, n: int) when first.up { run g() }
        action g(
          a: int,
        ) {}
        ---
        action f(
          first: creature,
          second: creature,
          n: int,
        ) when first.up {
          run g()
        }

        action g(a: int) {}
    """,
    "described parameters stay open": """
        action f(
          "Who." a: unit,
        ) {}
    """,
    "the rest of a header is deeper than the body": """
        action f() {
          if first_thing > 100 and second_thing > 100 and third { run g() }
        }
        ---
        action f() {
          if first_thing > 100 and second_thing > 100
              and third {
            run g()
          }
        }
    """,
    "when moves down before brackets open": """
        action f() {
          run something(first, second, third) when a and b
          run something(first_argument, second_argument, third) when a
          run g(first_argument, second_argument, third_argument)
        }
        ---
        action f() {
          run something(first, second, third) when a and b
          run something(
            first_argument, second_argument, third,
          ) when a
          run g(
            first_argument,
            second_argument,
            third_argument,
          )
        }
    """,
    "a ladder": """
        pipeline f() {
          x = if first then 1000 else if second then 2000 else 3000
          y = if a then 1 else
            2
          z = if a
            then 1 else 2
        }
        ---
        pipeline f() {
          x = if first then 1000
            else if second then 2000
            else 3000
          y = if a then 1
            else 2
          z = if a then 1 else 2
        }
    """,
    "a comprehension": """
        pipeline f() {
          x = sum(one.hp for one in every creature where one.hp > 0)
        }
        ---
        pipeline f() {
          x = sum(
            one.hp for one in every creature
            where one.hp > 0
          )
        }
    """,
    "rows stay side by side, and members fill their lines": """
        table t(n: int): int { 1: 2, 2: 3,
          -3: 4 }
        enum E { first (a, b), second, third, fourth, fifth, sixth }
        ---
        table t(n: int): int {
          1: 2, 2: 3
          -3: 4
        }

        enum E {
          first (a, b), second, third, fourth, fifth
          sixth
        }
    """,
    "a comma stays where a newline would not do for it": """
        enum E {
          solo,
          group
        }
    """,
    "no break makes part of a header look like a declaration": """
        tag T when a_long_function_name(not another_long_name) {}
        ---
        tag T
          when a_long_function_name(not another_long_name) {}
    """,
    "comments": """
        #top
        action f(a: int # one
           , b: int) { # two
              # three

          x = # four
          max(1, 2)
          if x { run g() } # five
          else {
          # six
          }
        # seven
        } # eight
          # nine
        ---
        #top
        action f(
          a: int,  # one
          b: int,
        ) {  # two
          # three

          x =  # four
            max(1, 2)
          if x {
            run g()
          }  # five
          else {
            # six
          }
          # seven
        }  # eight

        # nine
    """,
    "pasted characters keep their spelling": """
        tag “Big  One” { in a { add 2 × b – 5 % to c } }
    """,
    "a fence": """
        ```petard
        category   a```
        ---
        ```petard
        category a
        ```
    """,
}


@pytest.mark.parametrize("name", CASES)
def test_the_layout(name, monkeypatch):
    monkeypatch.setattr(wrapping, "WIDTH", 50)
    before, _, after = dedent(CASES[name]).removeprefix("\n").partition("---\n")
    assert format_rules(before) == (after or before)
    assert format_rules(after or before) == (after or before)


def test_a_line_may_have_120_columns():
    fits, too_long = (f'action f() {{\n  say "{"x" * n}" when a\n}}\n' for n in (105, 106))
    assert max(map(len, fits.splitlines())) == 120
    assert format_rules(fits) == fits
    assert format_rules(too_long) == too_long.replace(" when", "\n    when")


@pytest.mark.parametrize(("before", "after"), [("", ""), (" \n\n", ""), ("\n  # only", "# only\n")])
def test_a_file_with_no_rules(before, after):
    assert format_rules(before) == after


def test_an_editors_text_keeps_its_mark_and_its_line_ends():
    assert format_rules("\ufeffcategory  a # b\r\ncategory c") == "\ufeffcategory a  # b\r\ncategory c\r\n"


def test_a_syntax_error_is_raised_with_its_place():
    with pytest.raises(InvalidContent) as raised:
        format_rules("tag T {\n  in a { add 1 b }\n}", "mine.rules")
    assert [(one.code, one.file, one.line) for one in raised.value.diagnostics] == [
        ("syntax", "mine.rules", 2)
    ]


@pytest.mark.parametrize(
    ("old", "new"), [("1", "2"), ("1", "100%"), (" to ", " "), ("# why", ""), ("add", "# add")]
)
def test_a_fault_in_the_layout_is_caught(old, new, monkeypatch):
    def faulty(words):
        return [line.replace(old, new) for line in wrapping.lines_of(words)]

    monkeypatch.setattr(formatter, "lines_of", faulty)
    with pytest.raises(InvalidContent) as raised:
        format_rules("tag T { in a {\nadd 1 to b # why\n} }")
    assert [one.code for one in raised.value.diagnostics] == ["layout"]
