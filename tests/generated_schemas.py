"""The generated files of schemas/. To refresh them: python tests/generated_schemas.py"""

import dataclasses
import json
import types
import typing
from fractions import Fraction
from pathlib import Path

from petard.balance.ranking import LeftOut, Whose
from petard.changes.changelog import Verb
from petard.odds.results import Answer
from petard.odds.shifts import Shift
from petard.odds.touches import Touch
from petard.packs.loader import shipped_packs
from petard.project.library import Library
from petard.report.explanation import Choice, Run
from petard.scaffold.editor import entries_text
from petard.show.sheets import Sheet

FOLDER = Path(__file__).parent.parent / "schemas"
COMMENT = "Generated. To refresh it: python tests/generated_schemas.py"
TEXT, WHOLE, TRUTH, NULL, ANY = *({"type": one} for one in ("string", "integer", "boolean", "null")), {}
FRACTION = {
    "type": "string",
    "pattern": "^-?[0-9]+(/[0-9]+)?$",
    "patternErrorMessage": "This takes a fraction such as 1/3.",
}
COUNT = {"type": "integer", "minimum": 0}


def record(required, **optional):
    """Other keys are allowed, since later versions may add some."""
    return {"type": "object", "required": list(required), "properties": required | optional}


def many(item):
    return {"type": "array", "items": item}


def either(*options):
    return {"anyOf": list(options)}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


PLACE = {"file": TEXT, "line": {"type": "integer", "minimum": 1}, "column": {"type": "integer", "minimum": 1}}
DIAGNOSTIC = record(
    {"severity": {"enum": ["error", "warning"]}, "code": TEXT, "message": TEXT, **PLACE, "hint": TEXT},
    related=many(record({"message": TEXT, **PLACE})),
)
DIAGNOSTICS = many(ref("Diagnostic"))


def of_type(hint, defs):
    """The schema of an annotation. Records are added to `defs`."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return {"enum": list(arguments)}
    if origin in (types.UnionType, typing.Union):
        return either(*(of_type(one, defs) for one in arguments))
    if origin is tuple:
        return many(of_type(arguments[0], defs))
    if origin is dict:
        return {"type": "object", "additionalProperties": of_type(arguments[1], defs)}
    if hint is Fraction:
        return FRACTION
    if not dataclasses.is_dataclass(hint):
        return {str: TEXT, int: WHOLE, bool: TRUTH, types.NoneType: NULL, typing.Any: ANY}[hint]
    if hint.__name__ not in defs:
        defs[hint.__name__] = None
        defs[hint.__name__] = record(
            {name: of_type(one, defs) for name, one in typing.get_type_hints(hint).items()}
        )
    return ref(hint.__name__)


def run(defs):
    step = {
        "do": TEXT,
        "status": {"enum": ["done", "skipped", "refused", "failed"]},
        "reason": either(TEXT, NULL),
        "said": many(TEXT),
        "runs": many(of_type(Run, defs)),
        "choices": many(of_type(Choice, defs)),
    }
    piece = record({"is": TEXT, "kind": TEXT, "on_board": TRUTH})
    return {
        "title": TEXT,
        "seed": WHOLE,
        "round": WHOLE,
        "turn": either(TEXT, NULL),
        "pieces": {"type": "object", "additionalProperties": piece},
        "steps": many(record(step)),
        "diagnostics": DIAGNOSTICS,
    }


def verdicts(defs):
    failure = record({"title": TEXT, "message": TEXT, "diagnostics": DIAGNOSTICS})
    return {"passed": COUNT, "failed": COUNT, "failures": many(failure), "diagnostics": DIAGNOSTICS}


def bundled(defs):
    lists = dict.fromkeys(("files", "left_out", "needs"), many(TEXT))
    return {"bundle": either(record({"file": TEXT, "sha256": TEXT, **lists}), NULL), **verdicts(defs)}


def verdicts_with_coverage(defs):
    sort = {"enum": ["modifier", "effect", "forbid", "row"]}
    rule = record({"file": TEXT, "line": COUNT, "text": TEXT, "sort": sort})
    return verdicts(defs) | {"covered": COUNT, "uncovered": many(rule)}


def odds(defs):
    refusal = record({"step": WHOLE, "chance": FRACTION, "reason": TEXT})
    return {
        "answers": many(of_type(Answer, defs)),
        "refused": many(refusal),
        "samples": either(COUNT, NULL),
        "seed": either(WHOLE, NULL),
    }


def varied(defs):
    return {
        "rows": many(record({"settings": {"type": "object", "additionalProperties": TEXT}, **odds(defs)}))
    }


def compare(defs):
    defs["Odds"] = record(odds(defs))
    return {
        "changes": many(TEXT),
        "without": ref("Odds"),
        "with": ref("Odds"),
        "differences": many(
            record({"question": TEXT, "mean": either(FRACTION, NULL), "verdict": of_type(Shift, defs)})
        ),
        "touches": many(of_type(Touch, defs)),
    }


PRECISION = {"exact": TRUTH, "interval": either(many(FRACTION), NULL)}
SCORE = {"score": FRACTION, "variance": FRACTION, **PRECISION}
SAMPLING = {"samples": either(COUNT, NULL), "seed": either(WHOLE, NULL)}
REFUSAL = record({"step": WHOLE, "chance": FRACTION, "reason": TEXT})


def ranked(defs):
    defs["Measure"] = record({"mean": FRACTION, **PRECISION})
    row = {
        "entry": TEXT,
        "whose": of_type(Whose, defs),
        **SCORE,
        "kill": either(ref("Measure"), NULL),
        "friendly_harm": either(ref("Measure"), NULL),
        "beaten_by": many(TEXT),
        "refused": many(REFUSAL),
    }
    return {"rows": many(record(row)), "unusable": many(of_type(LeftOut, defs)), "question": TEXT, **SAMPLING}


def tuned(defs):
    defs["Tried"] = record({"value": either(WHOLE, TEXT, NULL), "text": TEXT, **SCORE})
    return {
        "suggestions": many(ref("Tried")),
        "reached": TRUTH,
        "reason": either(TEXT, NULL),
        "entry": TEXT,
        "field": TEXT,
        "question": TEXT,
        "wanted": FRACTION,
        "like": either(TEXT, NULL),
        "now": either(ref("Tried"), NULL),
        **SAMPLING,
    }


def show(defs):
    return {"found": many(of_type(Sheet, defs))}


def formatted(defs):
    return {"changed": many(TEXT), "unchanged": many(TEXT), "diagnostics": DIAGNOSTICS}


FACTS = many(record({"label": TEXT, "text": TEXT}))
DESCRIBED = {"name": TEXT, "description": TEXT}


def handout(defs):
    rows = many(record({"cells": many(TEXT), "description": TEXT}))
    part = either(
        record({"type": {"const": "table"}, **DESCRIBED, "header": many(TEXT), "rows": rows}),
        record({"type": {"const": "entry"}, **DESCRIBED, "figures": FACTS}),
        record({"type": {"const": "rule"}, **DESCRIBED, "lines": many(TEXT)}),
    )
    section = record({"title": TEXT, "description": TEXT, "parts": many(part)})
    return {"sections": many(section), "title": TEXT, "preamble": many(TEXT), "credits": FACTS}


def cards(defs):
    card = {
        **DESCRIBED,
        "kind": TEXT,
        "pack": TEXT,
        "figures": FACTS,
        "traits": many(record({**DESCRIBED, "lines": many(TEXT)})),
        "area": many(record({"x": WHOLE, "y": WHOLE, "length": COUNT})),
    }
    return {"cards": many(record(card)), "title": TEXT, "credits": FACTS}


def differed(defs):
    maybe_text, mean = either(TEXT, NULL), either(FRACTION, NULL)
    change = {
        "change": of_type(Verb, defs),
        "sort": TEXT,
        "name": TEXT,
        "within": maybe_text,
        "old_name": maybe_text,
        "text": TEXT,
        "details": many(record({"about": TEXT, "old": maybe_text, "new": maybe_text, "lines": many(TEXT)})),
        **PLACE,
    }
    move = {"example": TEXT, "question": TEXT, "old": mean, "new": mean, "exact": TRUTH, "text": TEXT}
    moved = {
        "moves": many(record({**move, "verdict": of_type(Shift, defs)})),
        "unmoved": COUNT,
        "skipped": many(record({"example": TEXT, "reason": TEXT})),
        "unreached": COUNT,
        "summary": TEXT,
    }
    side = record({"name": TEXT, "version": TEXT})
    return {
        "changes": many(record(change)),
        "breaks": DIAGNOSTICS,
        "odds": either(record(moved), NULL),
        "old": side,
        "new": side,
        "summary": TEXT,
    }


def imported(defs):
    cells = many(record({"text": TEXT, **PLACE}))
    return {
        **dict.fromkeys(("added", "changed", "unchanged", "unfilled", "files"), many(TEXT)),
        "left_out": cells,
        "labels": cells,
        "columns": many(record({"heading": TEXT, "to": TEXT})),
        "sheets": many(record({"title": TEXT, "taken": TRUTH})),
        "diagnostics": DIAGNOSTICS,
    }


# Each command's reports: `odds` has another with --vary.
OUTPUTS = {
    "run": [run],
    "check": [],
    "test": [verdicts, verdicts_with_coverage],
    "fmt": [formatted],
    "import": [imported],
    "bundle": [bundled],
    "odds": [odds, varied],
    "compare": [compare],
    "rank": [ranked],
    "tune": [tuned],
    "diff": [differed],
    "show": [show],
    "book": [handout, cards],
}


def output_schema(command):
    defs = {"Diagnostic": DIAGNOSTIC}
    reports = [report(defs) for report in OUTPUTS[command]]
    bare = record({"format": {"const": 1}, "diagnostics": DIAGNOSTICS})
    stopped = {
        "description": "Invalid content stopped the command.",
        **bare,
        "not": either(*({"required": list(report)[:1]} for report in reports)),
    }
    shapes = [record({"format": {"const": 1}, **report}) for report in reports]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The output of `petard {command} --json`",
        **(either(*shapes, stopped) if shapes else bare),
        "$defs": defs,
    }


def generated():
    """Each file's name and text."""
    schemas = {f"{command}.output": output_schema(command) for command in OUTPUTS}
    schemas |= {f"{name}.entries": json.loads(entries_text(Library([name]))) for name in shipped_packs()}
    return {
        f"{name}.schema.json": json.dumps({"$comment": None} | schema | {"$comment": COMMENT}, indent=2)
        + "\n"
        for name, schema in schemas.items()
    }


def on_disk():
    return {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.*.schema.json")}


if __name__ == "__main__":
    fresh = generated()
    for name in on_disk().keys() - fresh.keys():
        (FOLDER / name).unlink()
    for name, text in fresh.items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
