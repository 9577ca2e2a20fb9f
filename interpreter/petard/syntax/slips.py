"""The slips that authors commonly make, each recognised from where the parser stopped, and its cure."""

from collections.abc import Callable
from itertools import pairwise, takewhile
from typing import NamedTuple

from lark import Token

from petard.names import did_you_mean, nearest
from petard.syntax.tokens import NEWLINE, unclosed_braces

FORMS = {
    "add": "add AMOUNT to VALUE",
    "subtract": "subtract AMOUNT from VALUE",
    "multiply": "multiply VALUE by AMOUNT",
    "set": "set VALUE to AMOUNT",
    "replace": "replace VALUE with FORMULA",
    "raise": "raise VALUE to FLOOR",
    "cap": "cap VALUE at LIMIT",
    "reroll": "reroll VALUE on FACE",
    "roll": "roll VALUE with advantage",
    "forbid": 'forbid "reason" when CONDITION',
    "give": "give PIECE TRAIT",
    "take": "take PIECE TRAIT",
    "place": "place ENTRY as NAME { FIELD: VALUE }",
    "remove": "remove PIECE",
    "cancel": "cancel work of PIECE",
    "say": 'say "TEXT"',
    "draw": "draw TILES",
    "run": "run PIPELINE(…)",
    "queue": "queue PIPELINE(…)",
    "schedule": "schedule PIPELINE(…) after N turns of PIECE",
    "constant": "constant NAME = VALUE",
    "repeat": "repeat N times { … }",
    "in": "in PIPELINE as ROLE { … }",
    "pipeline": "pipeline NAME(PARAMETER: TYPE) { … }",
    "action": "action NAME(PARAMETER: TYPE) { … }",
    "table": "table NAME(PARAMETER: TYPE): TYPE { … }",
}
_SYNONYMS = {
    **dict.fromkeys(["increase", "boost", "gain"], FORMS["add"]),
    **dict.fromkeys(["decrease", "reduce", "lower"], FORMS["subtract"]),
    **dict.fromkeys(["divide", "halve", "half"], "multiply VALUE by 1/2"),
    **dict.fromkeys(["make", "change", "ignore"], FORMS["set"]),
    **dict.fromkeys(["apply", "inflict", "grant"], FORMS["give"]),
    **dict.fromkeys(["let", "var", "define"], "NAME = FORMULA"),
    **dict.fromkeys(["when", "unless", "while"], "if CONDITION { … }"),
    "double": "multiply VALUE by 2",
    "limit": FORMS["cap"],
    "deal": "PIECE.FIELD -= AMOUNT",
    "elif": "else if CONDITION { … }",
}
# By a statement's first word and the word that did not fit.
_PHRASES = {
    (
        "raise",
        "by",
    ): "Write `add AMOUNT to VALUE`. `raise VALUE to FLOOR` only sets the least that it can be.",
    ("remove", "from"): "Write `take TRAIT from PIECE`, or `subtract AMOUNT from VALUE`.",
    ("in", "when"): "Put `when` after each modifier, or put them all in `if CONDITION { … }`.",
    ("on", "when"): "Put `when` after each effect, or put them all in `if CONDITION { … }`.",
    ("on", "of"): "A trait watches a pipeline: name one that is declared `on start of turn`, or the like.",
    ("place", "at"): "Write `place ENTRY { at: TILE }`.",
}
_SIGNS = {"=>": ">=", "=<": "<=", "<>": "!=", "=!": "!=", "===": "==", "!==": "!="}
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_UNITS = ("m", "ft", "feet", "metres", "meters", "tile", "tiles", "squares", "hp", "ap", "points", "damage")


class Halt(NamedTuple):
    """Where the parser stopped: at `tokens[at]`, in the statement that opens at `tokens[first]`.

    `expected` has each word or sign that could have come, and the names of the other sorts of token.
    """

    tokens: list[Token]
    at: int
    first: int
    expected: set[str]

    def near(self, offset: int = 0) -> Token:
        at = self.at + offset
        return self.tokens[at] if 0 <= at < len(self.tokens) else Token(NEWLINE, "\n")

    @property
    def ended(self) -> bool:
        return self.near().type == NEWLINE or self.near() == "}"


class Complaint(NamedTuple):
    blamed: Token
    message: str
    hint: str
    # What the hint says to write in place of the blamed token, or of all from there `through` a later one.
    meant: str | None = None
    through: Token | None = None


def known_slip(halt: Halt) -> Complaint | None:
    return next((found for slip in _SLIPS if (found := slip(halt))), None)


def misfit(token: Token, hint: str, meant: str | None = None) -> Complaint:
    return Complaint(token, f"`{token[:40]}` does not fit here.", hint, meant)


def _comment(halt: Halt) -> Complaint | None:
    for opening in (-1, 0):
        if halt.near(opening) + halt.near(opening + 1) in ("//", "/*"):
            return Complaint(
                halt.near(opening), "A comment starts with `#`.", "Put `#` before each line of it."
            )
    return None


def _capital(halt: Halt) -> Complaint | None:
    opening = halt.tokens[halt.first]
    for word, wanted in ((halt.near(), halt.expected), (opening, FORMS if halt.at == halt.first + 1 else ())):
        if (word.istitle() or (word.isupper() and word.isalpha())) and word.lower() in wanted:
            message = f"`{word}` is one of the language's own words, which are in lower case."
            return Complaint(word, message, f"Write `{word.lower()}`.", word.lower())
    return None


def _long_title(halt: Halt) -> Complaint | None:
    token, previous = halt.near(), halt.near(-1)
    if (
        halt.at != 2
        or previous.type != "NAME"
        or token.line != previous.line
        or token in ("{", "(", ":", "=")
    ):
        return None
    parts = list(takewhile(lambda part: part not in ("{", "(", "formerly", "when"), halt.tokens[1:12]))
    if len(parts) < 2 or len(parts) + 1 == len(halt.tokens) or "in" in parts:
        return None
    gaps = [" " * (a.end_pos != b.start_pos) for a, b in pairwise(parts)]
    name = "".join(part + gap for part, gap in zip(parts, [*gaps, ""], strict=True))
    cure = f'"{name}"' if halt.tokens[0].type == "NAME" else "_".join(filter(str.isalnum, parts))
    message = f"`{name}` is a name of several words."
    return Complaint(previous, message, f"Write `{halt.tokens[0]} {cure}`.", cure, parts[-1])


def _former_names(halt: Halt) -> Complaint | None:
    """In a trait: the word after `when` or among the blocks, or its names as in YAML or before the arguments."""
    token, opening = halt.near(), halt.tokens[0]
    in_header, in_body = "{" not in halt.tokens[: halt.at], "disable" in halt.expected
    is_misplaced = token == "formerly" and (in_header or in_body)
    is_miswritten = in_header and token in (":", "[", "(", "{") and "formerly" in halt.tokens[2 : halt.at]
    if opening.type != "NAME" or halt.at < 2 or not (is_misplaced or is_miswritten):
        return None
    form = f'{opening} NAME(…) formerly Old, "Old Name" when … {{'
    return misfit(token, f"Former names follow the name and any arguments: `{form}`.")


def _outside_a_block(halt: Halt) -> Complaint | None:
    token, following = halt.near(), halt.near(1)
    if "disable" not in halt.expected or not token.isidentifier():
        return None
    if following in ("{", "as"):
        return misfit(token, f"A block starts with `in`: write `in {token} {{ … }}`.", f"in {token}")
    if following == ":":
        return misfit(token, "An entry's fields go in a YAML file; a trait has blocks, `in PIPELINE { … }`.")
    if token in FORMS or token in _SYNONYMS or token in ("if", "for") or following in ("=", "."):
        message = "This does not say which pipeline it belongs to."
        return Complaint(token, message, f"Put it in a block: `in PIPELINE {{ {token} … }}`.")
    if token.islower() and (word := nearest(token, ["in", "on", "disable"])):
        return misfit(token, did_you_mean(word), word)
    return misfit(token, "Put a description in double quotes, or start a comment with `#`.")


def _wrong_verb(halt: Halt) -> Complaint | None:
    word, token = halt.tokens[halt.first], halt.near()
    if halt.at != halt.first + 1 or not {"=", ":"} <= halt.expected:
        return None
    if token in ("+=", "-="):
        form = "add … to" if token == "+=" else "subtract … from"
        message = f"`{token}` changes a piece's field, and `{word}` is not one."
        return Complaint(
            token,
            message,
            f"Write `PIECE.{word} {token} …`; in a trait, `{form} {word}`; or for a total, `sum(…)`.",
        )
    message = f"A statement cannot start with `{word}`."
    if meant := _SYNONYMS.get(word.lower()):
        return Complaint(word, message, f"Write `{meant}`.")
    if word.type == "NAME" and halt.near(1) != "=" and (verb := nearest(word, FORMS)):
        return Complaint(word, message, f"Did you mean `{verb}`? It is written `{FORMS[verb]}`.", verb)
    return None


def _comparison(halt: Halt) -> Complaint | None:
    token = halt.near()
    for opening in (0, -1):
        if meant := _SIGNS.get(sign := f"{halt.near(opening)}{halt.near(opening + 1)}"):
            message = f"`{sign}` is not a comparison."
            return Complaint(halt.near(opening), message, f"Write `{meant}`.", meant, halt.near(opening + 1))
    if token == "=" and {":", ")"} <= halt.expected:
        hint = f"Write `{halt.near(-1)}: …` to name an argument, or `==` to compare."
        return Complaint(token, "One `=` defines a value; it does not compare.", hint)
    if token == "=" and "==" in halt.expected:
        return Complaint(
            token, "One `=` defines a value; it does not compare.", "Write `==` to compare.", "=="
        )
    if token in ("is", "equals", "are", "isnt") and "==" in halt.expected:
        return misfit(token, "Write `==` or `!=` to compare, or `has` to ask about a trait.")
    if token == "has" and halt.near(-1) == "not":
        return misfit(token, "Write `not PIECE has TRAIT`.")
    if token in _COMPARISONS and "and" in halt.expected:
        return Complaint(token, "Comparisons cannot be chained.", "Write `1 < x and x < 3`.")
    if token in ("if", "unless") and "when" in halt.expected:
        return (
            misfit(token, "Write `when`.", "when") if token == "if" else misfit(token, "Write `when not …`.")
        )
    return None


def _after_a_number(halt: Halt) -> Complaint | None:
    token, number = halt.near(), halt.near(-1)
    given = halt.tokens[halt.first] in ("give", "take") and halt.at > halt.first + 2
    after_a_trait = given or halt.near(-2) == "has"
    if token.type == "NUMBER" and number.type == "NAME" and after_a_trait and "(" in halt.expected:
        return misfit(token, f"An argument goes in brackets: `{number}({token})`.")
    if number.type != "NUMBER":
        return None
    if token == "?" and "required" in halt.expected:
        return misfit(token, "It goes straight after the type: `int? from 1 to 9`.")
    if token == "," and halt.near(1).type == "NUMBER" and {":", "or"} <= halt.expected:
        return misfit(
            token, f"For several values, write `{number} or {halt.near(1)}:`; for a decimal, `1.5`."
        )
    if token.lower() == "d" and token.start_pos == number.end_pos:
        return misfit(token, f"Say how many faces the dice have, as in `{number}d6`.", "d6")
    if token == "," and halt.near(1).type == "NUMBER":
        return misfit(token, "Write a decimal with a point, as `1.5`, and a thousand as `1000`.")
    if token in ("-", "+", ".") and {":", "or"} <= halt.expected:
        return misfit(token, "A row is written `1 to 3:`, `4 or more:` or `0 or less:`.")
    if token.lower() in _UNITS and "*" in halt.expected:
        return misfit(token, f"A number has no unit: write `{number}` alone.", "")
    if "*" in halt.expected and token.type == "NAME" and (token == "x" or token.start_pos == number.end_pos):
        return misfit(token, "To multiply, write `*`.")
    return None


def _punctuation(halt: Halt) -> Complaint | None:
    token, previous = halt.near(), halt.near(-1)
    if halt.ended and previous == ".":
        return Complaint(previous, "A statement does not end with a full stop.", "Remove it.", "")
    if "{" in halt.expected and unclosed_braces(halt.tokens) < 0:
        return Complaint(previous, "A `{` is missing after this.", "Add it.", f"{previous} {{")
    if token in (":", "then") and "{" in halt.expected:
        return misfit(token, "A block stands between `{` and `}`.")
    if token in (",", "and") and {NEWLINE, "overrides"} <= halt.expected:
        return misfit(token, "A modifier changes one value. Put each on a line of its own.")
    return None


def _spaced_name(halt: Halt) -> Complaint | None:
    token, previous = halt.near(), halt.near(-1)
    if token.type != "NAME" or previous.type != "NAME" or token.line != previous.line:
        return None
    if nearest(token, [word for word in halt.expected if word.islower()]):
        return None
    if token[0].isupper() and previous[0].isupper():
        return misfit(token, f'Put a name of several words in quotes: "{previous} {token}".')
    if NEWLINE in halt.expected or "=" in halt.expected:
        return misfit(token, f"For one name, write `{previous}_{token}`; for a field, `{previous}.{token}`.")
    return None


def _phrase(halt: Halt) -> Complaint | None:
    verb, token, previous = halt.tokens[halt.first], halt.near(), halt.near(-1)
    if token in ("'", "’") and halt.near(1) == "s" and "." in halt.expected:
        return misfit(token, f"Write `{previous}.{halt.near(2)}`.")
    if token in _COMPARISONS and halt.near(-2) == "has":
        return misfit(
            token, f"For a trait's number, write `argument({halt.near(-3)}, {previous}) {token} …`."
        )
    if previous in ("each", "every") and halt.near(-2) == "for":
        return misfit(previous, f"Write `for {token} in …`.")
    if halt.at == 1 and token.type in ("NUMBER", "DICE") and "STRING" in halt.expected:
        return misfit(token, "Put a name that starts like a number or like dice in double quotes.")
    return misfit(token, cure) if (cure := _PHRASES.get((str(verb), str(token)))) else None


def _small_word(halt: Halt) -> Complaint | None:
    """A word or a comma that a form needs, or has no use for."""
    token, previous, opening = halt.near(), halt.near(-1), halt.tokens[halt.first : halt.first + 2]
    if token == "at" and halt.near(1) in ("least", "most") and "," in halt.expected:
        return misfit(token, f"Put a comma before it: `…, at {halt.near(1)} …`.")
    if previous == "round" and halt.near(-2) == "of" and "NUMBER" in halt.expected:
        return Complaint(
            previous, "This does not say which round.", "Write `this round`, `next round` or `round 3`."
        )
    if opening == ["replace", "stage"] and token == "with":
        return misfit(token, "Write `replace stage NAME { … }`.", "")
    if previous == "rounded" and halt.expected == {":"}:
        return Complaint(
            previous, "Only a named value is rounded so.", "Write `floor(…)`, `ceil(…)` or `round(…)`."
        )
    if token == "!" and previous.type == "NAME" and halt.near(-2) in ("roll", "."):
        return misfit(token, "To explode dice that a name holds, write `exploding(NAME, 10)`.")
    return None


def _no_default(halt: Halt) -> Complaint | None:
    words = [str(token) for token in halt.tokens[halt.first : halt.at]]
    is_open = "otherwise" in halt.expected and NEWLINE not in halt.expected and "ask" in words
    if is_open and (halt.ended or halt.near() == "}"):
        cure = "End it with `otherwise false`, or another answer."
        return Complaint(halt.near(-1), "A question needs the answer that applies when none is given.", cure)
    return None


def _call(halt: Halt) -> Complaint | None:
    word = halt.tokens[halt.first]
    if not (halt.ended or halt.near() == "when") or not halt.expected <= {".", "(", "["}:
        return None
    if word in ("run", "queue", "schedule"):
        return Complaint(halt.near(-1), "A pipeline needs its arguments.", f"Write `{FORMS[word]}`.")
    return Complaint(word, "This does nothing by itself.", f"To start a pipeline, write `run {word}(…)`.")


def _untyped(halt: Halt) -> Complaint | None:
    if halt.expected == {":"} and halt.near(-1).isidentifier() and halt.near() in (")", ",", "=", "}", "\n"):
        name = halt.near(-1)
        return Complaint(name, f"`{name}` needs a `:` after it.", f"Write, for example, `{name}: int`.")
    if {"list", "map"} <= halt.expected and not halt.ended:
        return misfit(halt.near(), "A type comes first, and then any default: `name: int = 5`.")
    return None


_SLIPS: tuple[Callable[[Halt], Complaint | None], ...] = (
    _comment,
    _capital,
    _long_title,
    _former_names,
    _outside_a_block,
    _wrong_verb,
    _small_word,
    _phrase,
    _comparison,
    _after_a_number,
    _no_default,
    _call,
    _untyped,
    _punctuation,
    _spaced_name,
)
