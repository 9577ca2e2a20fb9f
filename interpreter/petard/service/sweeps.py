"""Odds for each of several values of variants' arguments, as one table."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from petard.compiler.program import Program
from petard.loading.variants import as_switched
from petard.model.showing import as_written
from petard.model.values import Held
from petard.odds.answers import Effort
from petard.odds.varying import BadGrid, values_in
from petard.project.saving import Declined
from petard.service.charts import distributions_json
from petard.service.documents import Data, as_data, root_of
from petard.service.odds import Questions, Subject
from petard.service.request_data import BadRequest, RequestData
from petard.service.work import OnProgress

MOST_VALUES = 24


class Row(NamedTuple):
    label: str
    subject: Subject


def switched_json(program: Program) -> list[Data]:
    """The variants that are on."""
    return [
        {
            "name": program.rules.traits.label(variant),
            "text": as_switched(Held(variant, program.arguments[variant])),
            "arguments": [
                as_written(value, parameter.type)
                for value, parameter in zip(program.arguments[variant], variant.parameters, strict=True)
            ],
        }
        for variant in program.variants
    ]


def swept_variants(sweep: Data) -> list[list[Data]]:
    """Each combination, as items for a scenario's `variants`. `sweep` has a text for each parameter, by variant."""
    given, values = RequestData(sweep), {}
    for name in sweep:
        texts = given.need(name, list)
        if not all(isinstance(text, str) for text in texts):
            raise BadRequest("`sweep` should have a list of texts for each variant.")
        try:
            values[name] = [values_in(text) or ["null"] for text in texts]
        except BadGrid as bad:
            raise Declined(str(bad)) from None
    if prod(len(some) for lists in values.values() for some in lists) > MOST_VALUES:
        raise Declined(f"That is more than {MOST_VALUES} values. Try fewer, or a step, as in `0..60 by 15`.")
    choices = [[_item(name, row) for row in product(*lists)] for name, lists in values.items()]
    return [list(row) for row in product(*choices)]


def _item(name: str, texts: Sequence[str]) -> Data:
    arguments = [as_data(root_of(f"argument: {text}"))["argument"] for text in texts]
    return {name: arguments[0] if len(arguments) == 1 else arguments}


def label_of(subject: Subject, sweep: Data) -> str:
    return ", ".join(one["text"] for one in switched_json(subject.program) if one["name"] in sweep)


def sweep_json(rows: Sequence[Row], asked: Questions, samples: int | None, progress: OnProgress) -> Data:
    effort = Effort(samples, progress=progress)
    found = []
    for at, row in enumerate(rows):
        progress(at, len(rows))
        odds = row.subject.odds(asked, effort.share(at, len(rows)))
        found.append({"label": row.label, **distributions_json(odds)})
    questions = dict.fromkeys(answer["question"] for row in found for answer in row["answers"])
    return {
        "questions": [{"question": one, "label": asked.label_of(one)} for one in questions],
        "sweep": found,
    }
