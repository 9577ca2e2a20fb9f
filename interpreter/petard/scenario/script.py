"""A whole scenario, checked and ready to play."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems, invalid
from petard.entries.comments import names_seen, warn_of_cut_names
from petard.loading.checking import Inline
from petard.loading.shelf import Shelf
from petard.loading.variants import arguments_written, variants_in
from petard.model.rules import Rules, Trait
from petard.packs.loader import Request, default_game
from petard.packs.nodes import Mapping, Node, Scalar, items_of, names_in, pairs_of, scalars_of
from petard.packs.schema import shipped_schema
from petard.places import Span, whole
from petard.scenario.board import read_board
from petard.scenario.cast import Board, Cast, Question
from petard.scenario.claims import Claim, read_claims
from petard.scenario.document import Document, Options, filled
from petard.scenario.inputs import read_inputs
from petard.scenario.pieces import read_cast
from petard.scenario.steps import ScriptStep, read_step


@dataclass(frozen=True)
class Script:
    """`opening` has the pieces that the scenario starts with; `cast` adds those that its steps name."""

    document: Document
    options: Options
    seed: int | None
    opening: Cast
    cast: Cast
    steps: tuple[ScriptStep, ...]
    expect: tuple[Claim, ...]
    chance: tuple[Claim, ...]
    mean: tuple[Claim, ...]
    ask: tuple[Question, ...]
    warnings: tuple[Diagnostic, ...]

    @property
    def expects(self) -> bool:
        """Whether it says anything about a single play."""
        return bool(self.expect) or any(step.claims or step.should_be_refused for step in self.steps)


def argument(text: str, name: str = "<command line>") -> Scalar:
    """Text that comes from no file, as a node."""
    return Scalar(whole(name, text), text)


def read_script(
    document: Document, options: Options, shelf: Shelf, problems: Problems | None = None
) -> Script:
    """Raises `InvalidContent` with every mistake in the scenario and its packs, and any already in `problems`."""
    problems = problems or Problems()
    with problems.collecting():
        script = _read(document, document.root, options, shelf, problems)
    problems.stop_on_errors()
    return script


def opening_script(document: Document, shelf: Shelf) -> Script:
    """As `read_script`, but with no steps, claims or questions, so that no mistake in those is raised."""
    assert isinstance(document.root, Mapping)
    problems, setup = Problems(), document.root.without("steps", "expect", "chance", "mean", "ask")
    with problems.collecting():
        script = _read(document, setup, Options(), shelf, problems)
    problems.stop_on_errors()
    return script


def _read(document: Document, root: Node, options: Options, shelf: Shelf, problems: Problems) -> Script:
    """`root` is as much of the document as is to be read."""
    failures = problems.failures
    changes: dict[str, list[Mapping]] = {}
    if isinstance(root, Mapping):
        root, changes = filled(root, options.settings, problems)
    if problems.failures > failures:
        raise InvalidContent
    mistakes = list(shipped_schema("scenario").mistakes(root, "a scenario"))
    problems.add(*mistakes)
    if not isinstance(root, Mapping) or any(one.code is Code.VERSION for one in mistakes):
        raise InvalidContent
    program = shelf.program(
        _requests(document, root, options),
        variants_in(root.get("variants")),
        problems,
        _inline(root),
        overriding=[argument(text) for text in options.variants],
    )
    warn_of_cut_names([root], names_seen(program.rules, program.rules.top), problems)
    if any(_is_within(one.span, root.get("board")) for one in mistakes):
        board = Board(None)
    else:
        board = read_board(program, root.get("board"), document.folder, shelf, problems)
    cast = read_cast(program, board, root, changes, problems)
    assert isinstance(document.root, Mapping)
    opening = cast = replace(cast, inputs=read_inputs(document.root, root, cast.listener))
    written, steps = items_of(root.get("steps")), []
    for node in (node for node in written if isinstance(node, Mapping)):
        with problems.collecting():
            if not mistakes or not any(shipped_schema("scenario").part("step").mistakes(node, "a step")):
                steps.append(read_step(cast, node, problems))
                cast = steps[-1].cast
                continue
        cast = cast.with_piece(node.text("name"), None) if node.text("name") else cast
    expect, chance, mean = (
        read_claims(cast, root.get(sort), problems, sort) for sort in ("expect", "chance", "mean")
    )
    ask = []
    asked = root.get("ask")
    for label, question in pairs_of(asked) or [(one, one) for one in scalars_of(asked)]:
        with problems.collecting():
            if isinstance(question, Scalar):
                ask.append(cast.question(question, problems)._replace(text=label.text.strip()))
    problems.stop_on_errors()
    seed = int(root.text("seed")) if root.text("seed") else None
    return Script(
        document,
        options,
        seed,
        opening,
        cast,
        tuple(steps),
        expect,
        chance,
        mean,
        tuple(ask),
        problems.diagnostics,
    )


class Switches(NamedTuple):
    """A scenario's rules, and the variants that it and its options switch on, with their arguments still unread."""

    rules: Rules
    written: dict[Trait, tuple[Node, ...]]

    def overriding(self, options: Options, variants: Sequence[str]) -> Options:
        """`options` with further variants, whose arguments replace any that it gives them."""

        def named(*texts: str) -> set[Trait]:
            return set(arguments_written([argument(text) for text in texts], self.rules))

        kept = [text for text in options.variants if not named(text) or named(text) - named(*variants)]
        return replace(options, variants=(*kept, *variants))


def read_switches(document: Document, options: Options, shelf: Shelf) -> Switches | None:
    """None if the rules cannot be loaded; `read_script` says why."""
    if not isinstance(document.root, Mapping):
        return None
    with suppress(InvalidContent):
        root, _ = filled(document.root, options.settings, Problems())
        rules = shelf.rules(_requests(document, root, options), _inline(root))
        written = [*variants_in(root.get("variants")), *map(argument, options.variants)]
        return Switches(rules, arguments_written(written, rules))
    return None


def _inline(root: Mapping) -> Inline:
    rules = root.get("rules")
    return Inline(rules if isinstance(rules, Scalar) else None, root.get("content"))


def _is_within(span: Span, node: Node | None) -> bool:
    return (
        node is not None and span.source is node.span.source and node.span.start <= span.start < node.span.end
    )


def _requests(document: Document, root: Mapping, options: Options) -> list[Request]:
    requests = [Request(name.text, document.folder, name.span) for name in names_in(root, "packs")]
    if not requests and document.home:
        requests = [Request(".", document.home, root.span)]
    requests += [Request(text, Path(), argument(text).span) for text in options.packs]
    if not requests and not root.get("rules"):
        raise invalid(
            Code.MISSING, root.span, "This scenario names no packs.", f"Add `packs: [{default_game()}]`."
        )
    return requests
