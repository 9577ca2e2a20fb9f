"""Holds the engine to the plain evaluator on generated games.

python -m generated.agreement FIRST COUNT     from tests/; a game that disagrees is left in a folder, to run
"""

import json
import math
import random
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path

from generated.evaluator import Evaluator
from generated.games import game_of
from generated.state import Fault, TooLong, piece_from
from petard import Diagnostic, PetardError
from petard.diagnostics import Problems
from petard.loading.shelf import Shelf
from petard.model.showing import to_plain
from petard.model.types import INT, KIND
from petard.odds.answers import odds_from, odds_of
from petard.odds.forecasts import Forecaster
from petard.scenario.document import Options, read_file
from petard.scenario.play import open_play, play_step
from petard.scenario.script import read_script

_MOST_FUTURES = 150
_SAMPLES = 200


def written_out(game, folder, order, in_full=False):
    """Reads the game from files, among which `order` shares out its declarations and entries."""
    (folder / "game").mkdir(parents=True)
    (folder / "game/pack.yaml").write_text("name: game\nversion: '1'\n")
    declarations = order.sample(game.in_full if in_full else game.declarations, len(game.declarations))
    entries = order.sample(game.entries, len(game.entries))
    for at in range(2):
        (folder / f"game/{at}.rules").write_text("\n".join(declarations[at::2]) + "\n")
        content = {}
        for kind, name, fields in entries[at::2]:
            content.setdefault(kind, {})[name] = fields
        (folder / f"game/{at}.json").write_text(json.dumps(content))
    (folder / "scenario.json").write_text(json.dumps(game.scenario, indent=1))
    return read_script(read_file(folder / "scenario.json", Problems())[0], Options(), Shelf())


class Check:
    """One game. `tally` counts what was compared, and `evaluator.seen` has the constructs that were."""

    def __init__(self, seed, folder):
        self.seed, self.folder, self.rng = seed, folder, random.Random(seed)
        self.game, self.tally = game_of(seed), Counter(games=1)
        self.script = written_out(self.game, folder, self.rng)
        self.evaluator = Evaluator(self.script)

    def run(self, only_play=False):
        with suppress(TooLong):
            moments = self.play()
            self.tally["played"] += 1
            if only_play:
                return
            self.order_of_files()
            self.odds(None, self.evaluator.opening, [None, *self.script.steps])
            if moments:
                self.playing_on(moments)

    def play(self):
        """Each position, with the evaluator's state and its counts of dice."""
        try:
            _, state, said, counts = self.evaluator.play(self.evaluator.opening, {}, None, self.seed)
        except Fault:
            assert _fails(lambda: open_play(self.script.opening, self.seed)), "play should fail to open"
            return []
        position = open_play(self.script.opening, self.seed)
        self.compare(position, state, said)
        moments = [(position, state, counts)]
        for written in self.script.steps:
            moments.append(self.step(*moments[-1], written))
        return moments

    def step(self, position, state, counts, written):
        try:
            status, state, said, counts = self.evaluator.play(state, counts, written, self.seed)
        except Fault:
            status, said = "failed", []
        played = play_step(position, written)
        assert played.status == status, (played.status, status, [str(one) for one in played.problems])
        if status == "refused":
            assert said[0] in ("", played.reason), (said, played.reason)
        self.compare(played.after, state, said if status == "done" else [])
        self.tally[f"steps {status}"] += 1
        return played.after, state, counts

    def compare(self, position, state, said):
        world = position.world
        assert list(world.rows.everything()) == list(state.pieces)
        for name, row in world.rows.everything().items():
            assert piece_from(row) == state.pieces[name], (name, piece_from(row), state.pieces[name])
        assert world.clock == state.now
        assert _said(position) == said
        for question in self.script.ask:
            try:
                expected = self.evaluator.answer(state, question.expression)
            except Fault:
                assert _fails(lambda question=question: position.value(question)), question.text
            else:
                assert position.value(question) == expected, (
                    question.text,
                    position.value(question),
                    expected,
                )

    def playing_on(self, moments):
        """From an earlier position, which has been played on from already, other steps go as they would afresh."""
        steps = self.script.steps
        at = self.rng.randrange(len(steps))
        others = self.rng.choices(steps, k=2)
        moment, afresh = moments[at], open_play(self.script.opening, self.seed)
        for written in others:
            moment = self.step(*moment, written)
        for written in [*steps[:at], *others]:
            afresh = play_step(afresh, written).after
        assert _plain(moment[0]) == _plain(afresh)
        if at:
            self.odds(moments[at][0], moments[at][1], steps[at:])

    def order_of_files(self):
        """The other files also spell out each short form."""
        other = written_out(self.game, self.folder / "reordered", self.rng, in_full=True)
        assert _story(other, self.seed) == _story(self.script, self.seed)

    def odds(self, position, state, steps):
        """From a position, or from before play opens."""

        def ask(questions, **effort):
            return (
                odds_from(position, steps, questions, **effort)
                if position
                else odds_of(self.script, questions, **effort)
            )

        questions = self.script.ask
        try:
            ends, refused = self.evaluator.futures(state, steps, _MOST_FUTURES)
            expected = [_distribution(self.evaluator, ends, question) for question in questions]
        except TooLong:
            return
        except Fault:
            # Odds need not meet a fault in rules that the question does not read, but they must not crash.
            _fails(lambda: ask(questions[:1], samples=10, seed=self.seed))
            return
        refused = {at + bool(position): chance for at, chance in refused.items()}
        # Each question alone, since each drops other parts of the rules; and then all together.
        for chosen in [[0], [1], [2], [0, 1, 2], [0, 1, 2, 3]] if position is None else [[0], [3]]:
            odds = ask([questions[at] for at in chosen])
            assert odds.samples is None and odds.refused == refused, (odds.refused, refused)
            for at, answer in zip(chosen, odds.answers, strict=True):
                assert _chances(answer) == expected[at], (answer.question, _chances(answer), expected[at])
        self.tally["odds" if position is None else "odds from a position"] += 1
        self.tally["odds with several outcomes"] += position is None and any(len(one) > 1 for one in expected)
        if position is None and len(ends) > 1:
            for count in (3, 4):
                self.samples(ask(questions[:count], samples=_SAMPLES, seed=self.seed), expected[:count])
        if position:
            self.forecasts(position, steps, expected[:3])

    def forecasts(self, position, steps, expected):
        """A forecast is asked twice, since the second time it has everything remembered."""
        for question, chances in zip(self.script.ask, expected, strict=False):
            if question.expression.type is INT:
                forecaster = Forecaster(position, steps[1:], [question])
                for _ in range(2):
                    (mean,) = forecaster.forecast(steps[0], None, lambda done, total: None).means
                    assert mean == sum(int(value) * chance for value, chance in chances.items()), (
                        question.text
                    )
                self.tally["forecasts"] += 1

    def samples(self, odds, expected):
        """A 95% interval may miss, so misses are only counted. A count that chance cannot explain fails."""
        for answer, chances in zip(odds.answers, expected, strict=True):
            found = _chances(answer)
            for value in {*found, *chances}:
                count = int(found.get(value, 0) * _SAMPLES)
                assert _is_plausible(count, float(chances.get(value, 0))), (
                    answer.question,
                    value,
                    count,
                    chances,
                )
            for outcome in answer.outcomes if len(chances) > 1 else ():
                low, high = outcome.interval
                self.tally["intervals"] += 1
                self.tally["intervals that miss"] += not low <= chances[repr(outcome.value)] <= high


def _is_plausible(count, chance):
    likelihood = math.comb(_SAMPLES, count) * chance**count * (1 - chance) ** (_SAMPLES - count)
    return likelihood > 1e-10


def _fails(work):
    try:
        work()
    except PetardError as error:
        return all(isinstance(one, Diagnostic) for one in error.diagnostics)
    return False


def _distribution(evaluator, ends, question):
    chances = Counter()
    for state, chance in ends:
        value = evaluator.answer(state, question.expression)
        chances[repr(to_plain(value, question.expression.type))] += chance
    return dict(chances)


def _chances(answer):
    return {repr(outcome.value): outcome.chance for outcome in answer.outcomes}


def _said(position):
    return position.trace.said


def _plain(position):
    return [
        (name, {found.name: to_plain(row[found.slot], found.type) for found in row[KIND].fields})
        for name, row in position.world.rows.everything().items()
    ]


def _story(script, seed):
    story = []
    with suppress(PetardError):
        position = open_play(script.opening, seed)
        for written in script.steps:
            played = play_step(position, written)
            position = played.after
            story.append((played.status, played.reason, _said(position), _plain(position)))
    return story


def main(first, count):
    tally = Counter()
    for seed in range(first, first + count):
        if seed > first and not (seed - first) % 1_000:
            print(dict(sorted(tally.items())), flush=True)
        with tempfile.TemporaryDirectory() as folder:
            try:
                check = Check(seed, Path(folder))
                check.run()
                tally += check.tally
            except Exception:
                kept = Path(tempfile.mkdtemp(prefix=f"game-{seed}-")) / "case"
                Path(folder).rename(kept)
                tally["disagreements"] += 1
                print(f"Game {seed} disagrees; it is in {kept}.\n{traceback.format_exc(-2)}", flush=True)
    print(dict(sorted(tally.items())))
    return 1 if tally["disagreements"] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
