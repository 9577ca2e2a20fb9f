"""One blast may reach dozens of a map's pieces. A report says what became of one, and how many fared likewise."""

from petard.runtime.trace import RunTrace, Trace
from petard.runtime.world import World


def likewise(world: World, trace: Trace) -> dict[RunTrace, int | None]:
    """For each run on a piece of the scenery: how many later ones said the same, or None if it is such a repeat."""
    counts: dict[RunTrace, int | None] = {}
    firsts: dict[object, RunTrace] = {}
    for run in trace.runs:
        pipeline, target = run.pipeline, run.target
        if not isinstance(target, str) or target not in world.rows.scenery.rows:
            firsts = {} if run.said else firsts
        elif run.said:
            words = pipeline, *(text for said in run.said for text, _ in said.parts if text != target)
            first = firsts.setdefault(words, run)
            counts[first], counts[run] = (counts.get(first) or 0) + 1, 0 if run is first else None
    return counts


def words_for(others: int) -> str:
    return f"Likewise {others} more of the map's pieces."
