"""How `petard check` grows with a pack: 10,000 entries against 1,000. The target is at most 12 times.

Run it as `python tests/benchmarks/entries.py`. Start-up and the base game would flatter the ratio, so a second
figure takes away the cost of checking the same pack with no entries.
"""

import gc
import tempfile
import time
import tracemalloc
from pathlib import Path

from petard.survey.checking import check

SMALL, LARGE, TARGET, ROUNDS = 1_000, 10_000, 12, 3


def rows(count):
    """Every other entry is an heir of the one before it."""
    for at in range(count):
        parent = f"Bomb {at - 1}" if at % 2 else "Frag Grenade"
        yield f"Bomb {at}", parent, f"{1 + at % 8}d6+{at % 10}", at % 5, f"Delayed {1 + at % 3}"


def as_yaml(count):
    entry = "  {}:\n    is: {}\n    damage: {}\n    radius: {}\n    tags: {{add: [{}]}}\n"
    return "explosive:\n" + "".join(entry.format(*row) for row in rows(count))


def as_csv(count):
    return "name,is,damage,radius,tags.add\n" + "".join(
        "{},{},{},{},{}\n".format(*row) for row in rows(count)
    )


def pack(folder, name, text):
    folder.mkdir()
    (folder / "pack.yaml").write_text("name: many\nversion: 1\nrequires: [wasteland]\n")
    (folder / name).write_text(text)
    return [str(folder)]


def seconds(paths):
    gc.collect()
    start = time.process_time()
    found = check(paths)
    took = time.process_time() - start
    if found:
        raise SystemExit(f"The pack should be clean: {found[0]}")
    return took


def megabytes(paths):
    gc.collect()
    tracemalloc.start()
    check(paths)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def report(label, unit, empty, small, large):
    ratio, net = large / small, (large - empty) / (small - empty)
    verdict = "met" if ratio <= TARGET else "MISSED"
    print(
        f"{label:<12} {small:6.2f} → {large:6.2f} {unit:<2} {ratio:5.1f}× {verdict}; entries alone {net:4.1f}×"
    )


def main():
    for form, name, text_of in (("YAML", "entries.yaml", as_yaml), ("CSV", "explosive.csv", as_csv)):
        with tempfile.TemporaryDirectory() as folder:
            packs = [pack(Path(folder, str(count)), name, text_of(count)) for count in (0, SMALL, LARGE)]
            timings = [[seconds(paths) for paths in packs] for _ in range(ROUNDS)]
            report(f"{form} time", "s", *map(min, zip(*timings, strict=True)))
            report(f"{form} memory", "MB", *map(megabytes, packs))


if __name__ == "__main__":
    main()
