"""Odds for a whole scenario or from a position in play."""

from collections.abc import Sequence
from dataclasses import dataclass

from petard.compiler.program import Program
from petard.model.types import ON_BOARD
from petard.odds.answers import Effort, odds_ahead, odds_with
from petard.odds.questions import declared_questions, harm_question, typed_questions
from petard.odds.results import Odds
from petard.packs.nodes import Node
from petard.report.odds_text import first_look
from petard.scenario.cast import Question
from petard.scenario.play import Position, before_play
from petard.scenario.script import Script
from petard.service.charts import charts_json, distributions_json
from petard.service.documents import Data
from petard.service.replay import checked_step
from petard.service.work import OnProgress


@dataclass(frozen=True)
class Questions:
    """With no `texts`, each piece's harm is asked, or with `as_command` whatever `petard odds` would ask."""

    texts: Sequence[str]
    as_command: bool
    # The scenario's `ask`, if that is a map: each label, and its question.
    labelled: Data

    def label_of(self, question: str) -> str:
        alike = (label for label, text in self.labelled.items() if str(text).split() == question.split())
        return next(alike, question)


@dataclass(frozen=True)
class WholeScenario:
    """As `petard odds` takes it: whatever is rolled as play opens is rolled too."""

    script: Script

    @property
    def program(self) -> Program:
        return self.script.cast.program

    def odds(self, asked: Questions, effort: Effort) -> Odds:
        script = self.script
        questions = typed_questions(script.cast, asked.texts)
        if not questions and asked.as_command:
            questions = list(script.ask) or declared_questions(script)
        if not questions:
            questions = list(harm_questions(before_play(script.opening, script.seed)).values())
        return odds_with(script, questions, effort)


@dataclass(frozen=True)
class StepsAhead:
    position: Position
    written: Sequence[Node]

    @property
    def program(self) -> Program:
        return self.position.cast.program

    def odds(self, asked: Questions, effort: Effort) -> Odds:
        cast, steps = self.position.cast, []
        for node in self.written:
            steps.append(checked_step(cast, node))
            cast = steps[-1].cast
        questions = typed_questions(cast, asked.texts) or list(harm_questions(self.position).values())
        return odds_ahead(self.position, steps, questions, effort)


Subject = WholeScenario | StepsAhead


def odds_json(
    subject: Subject, switched: Subject | None, asked: Questions, samples: int | None, progress: OnProgress
) -> Data:
    """`switched` is the same subject under other variants."""
    subjects = [subject, switched] if switched else [subject]
    effort = Effort(samples, progress=progress, first_look=lambda odds: progress(0, 1, first_look(odds)))
    found = [one.odds(asked, effort.share(at, len(subjects))) for at, one in enumerate(subjects)]
    return distributions_json(found[0]) | {
        "switched": distributions_json(found[1]) if switched else None,
        "charts": charts_json(found, asked.label_of),
    }


def harm_questions(position: Position) -> dict[str, Question]:
    present = (piece for piece, row in position.world.rows.items() if row[ON_BOARD])
    return {piece: question for piece in present if (question := harm_question(position, piece))}
