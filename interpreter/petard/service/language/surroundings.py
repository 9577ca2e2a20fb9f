"""Completions that depend on the statement in which the probe stands, and not only on what was tried for it."""

from collections.abc import Iterator
from contextlib import suppress

from petard.checker.parameters import can_be_modified
from petard.diagnostics import InvalidContent
from petard.model.rules import Pipeline, Rules
from petard.packs.pack import Pack
from petard.service.language.candidates import Candidate, candidate_for, keyword
from petard.service.language.mending import PROBE
from petard.service.language.probing import Probe, has_probe
from petard.service.language.symbols import Symbols
from petard.syntax import tree as t


def fitted(heard: list[Candidate], probe: Probe, symbols: Symbols) -> list[Candidate]:
    """`heard`, with what only the syntax round the probe can add or rule out."""

    def offered(*meanings: object) -> list[Candidate]:
        return [candidate_for(one) for meaning in meanings for one in symbols.meant_by(meaning, {})]

    for rules, pack, block, node in _parts_with_probe(probe):
        visible = rules.pipelines.visible(pack)
        host = _host(block, rules, pack)
        match node:
            case t.Block(pipeline=name, bare=True) if PROBE in name.text:
                return offered(*(one for one in visible if one.word == "constant"))
            case t.Block(pipeline=name) | t.Start(call=t.Call(name=name)) if PROBE in name.text:
                unfit = {one.name for one in visible if one.word in ("constant", "shared stage")}
                return [one for one in heard if one.name not in unfit]
            case t.Stage(name=str(text)) | t.StageUse(call=t.Call(name=t.Name(text=text))) if PROBE in text:
                return offered(*(one for one in visible if one.word == "shared stage"))
            case t.Replacement(stage=name) if host and PROBE in name.text:
                return offered(*host.stages)
            case t.Modifier(value=name) if host and PROBE in name.text and not name.pack:
                return heard + offered(*filter(can_be_modified, host.parameters))
            case t.Has(trait=call) | t.Transfer(verb="take", trait=call) if _is_an_argument(call):
                return [*heard, keyword("any")]
    return heard


def _parts_with_probe(probe: Probe) -> Iterator[tuple[Rules, Pack, t.Block | None, object]]:
    """From the outermost in, each with the block that it is in."""
    for rules in probe.rule_sets[-1:]:
        for pack in rules.packs:
            block = None
            for node in t.walk(*(one for one in pack.declarations if has_probe(one.span))):
                if isinstance(node, t.Block | t.Statement | t.Has) and has_probe(node.span):
                    block = node if isinstance(node, t.Block) else block
                    yield rules, pack, block, node


def _host(block: t.Block | None, rules: Rules, pack: Pack) -> Pipeline | None:
    with suppress(InvalidContent):
        return (
            rules.pipelines.find(block.pipeline, pack) if block and PROBE not in block.pipeline.text else None
        )
    return None


def _is_an_argument(call: t.Call) -> bool:
    return any(isinstance(one.value, t.Word) and PROBE in one.value.text for one in call.arguments)
