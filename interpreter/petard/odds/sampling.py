"""Sampling in batches.

The batches, and the random numbers of each, depend only on the seed and the number of samples. So the result is
the same however many processes share them.
"""

import random
import signal
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from threading import current_thread, main_thread

from petard.odds.draws import SampledDraws
from petard.odds.tally import Inquiry, Tally

Progress = Callable[[int, int], None]
_Batch = tuple[int, int, int]  # the seed, its number, and its size

_SMALLEST_BATCH, _BATCHES = 5_000, 8
_MOST_ROWS = 150_000  # in all the worlds of one batch, which bounds memory
_WORTH_PROCESSES = 2.0  # seconds of work still to do


def sample(
    inquiry: Inquiry,
    samples: int,
    seed: int,
    progress: Progress,
    cores: int,
    rebuild: Callable[[], Inquiry] | None,
) -> Tally:
    """`rebuild` makes the same inquiry in another process, so it must be picklable."""
    size = min(
        max(samples // _BATCHES, _SMALLEST_BATCH), max(_MOST_ROWS // (5 + len(inquiry.start.rows)), 50)
    )
    batches = [
        (seed, number, min(size, samples - done)) for number, done in enumerate(range(0, samples, size))
    ]
    tally, done = Tally([{} for _ in inquiry.questions], {}), 0

    def results() -> Generator[Tally, None, None]:
        began = time.monotonic()
        for at, batch in enumerate(batches):
            left = (time.monotonic() - began) / max(at, 1) * (len(batches) - at)
            if rebuild and cores > 1 and left > _WORTH_PROCESSES and at + 1 < len(batches):
                yield from _in_processes(rebuild, batches[at:], cores)
                return
            yield _run(inquiry, batch, lambda _: progress(done, samples))

    with closing(results()) as several:
        for (_, _, count), result in zip(batches, several, strict=True):
            tally.add(result)
            done += count
            progress(done, samples)
    return tally


def _run(inquiry: Inquiry, batch: _Batch, beat: Callable[[int], None]) -> Tally:
    seed, number, count = batch
    return inquiry.walk(count, SampledDraws(random.Random(f"{seed}/{number}"), beat))


def _in_processes(rebuild: Callable[[], Inquiry], batches: list[_Batch], cores: int) -> Iterator[Tally]:
    import multiprocessing

    # Ctrl-C reaches the whole process group. Workers are born ignoring it, and leaving the pool ends them.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if current_thread() is main_thread() else None
    try:
        pool = multiprocessing.get_context("spawn").Pool(min(cores, len(batches)))
    finally:
        if handler:
            signal.signal(signal.SIGINT, handler)
    with pool:
        yield from pool.imap(partial(_work, rebuild), batches)


_in_this_worker: list[Inquiry] = []


def _work(rebuild: Callable[[], Inquiry], batch: _Batch) -> Tally:
    if not _in_this_worker:
        _in_this_worker.append(rebuild())
    return _run(_in_this_worker[0], batch, lambda _: None)
