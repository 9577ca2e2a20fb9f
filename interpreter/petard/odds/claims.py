"""Testing a scenario's `chance` and `mean`. They are always exact."""

from petard.codes import Code
from petard.diagnostics import Diagnostic, past_limit
from petard.odds.answers import BUDGET, exactly, inquiry_of, summary
from petard.odds.draws import TooMuchWork
from petard.scenario.script import Script

CLAIM_BUDGET = 10 * BUDGET


def failed_claims(script: Script) -> list[Diagnostic]:
    """Each claim gets a walk of its own, so that it pays only for what it reads."""
    failures: list[Diagnostic | None] = []
    for words, claims in (("The chance of ", script.chance), ("The mean of ", script.mean)):
        for claim in claims:
            inquiry = inquiry_of(script, [claim.question])
            try:
                odds = summary([claim.question], exactly(inquiry, CLAIM_BUDGET), [None, *script.steps])
            except TooMuchWork:
                hint = "Give some of the dice, or ask about fewer pieces. `petard odds` can sample it."
                raise past_limit("units of work for exact odds", CLAIM_BUDGET, hint).at(
                    claim.question.span
                ) from None
            failures.append(claim.failure(odds.answers[0].mean, words))
            for number in (number for number, chance in odds.refused.items() if chance == 1):
                message = f"This step is always refused: {odds.reasons[number]}"
                hint = "Change the step, or add `refused: true` if this is what it should show."
                failures.append(Diagnostic(Code.REFUSED, message, script.steps[number - 1].step.span, hint))
    return list(dict.fromkeys(filter(None, failures)))
