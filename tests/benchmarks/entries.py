"""How `petard check` grows with a pack: 10,000 entries against 1,000. The target is at most 12 times.

Run it as `python tests/benchmarks/entries.py`, on Linux or macOS. It measures the whole process: processor time
and peak memory, the least of a few rounds. Start-up and the base game flatter the ratio, so a second figure
takes away the cost of checking the same pack with no entries.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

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


def measure(name, text):
    """Seconds and megabytes. The pack is new each time, so that no cache has seen it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.yaml").write_text(f"name: many\nversion: 1\nrequires: [wasteland]\n# {folder}\n")
        Path(folder, name).write_text(text)
        command = [sys.executable, "-m", "petard", "check", "--strict", folder]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("The pack should pass `petard check --strict`.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report(label, unit, empty, small, large):
    ratio, net = large / small, (large - empty) / (small - empty)
    verdict = "met" if ratio <= TARGET else "MISSED"
    print(
        f"{label:<12} {small:6.2f} → {large:6.2f} {unit:<2} {ratio:5.1f}× {verdict}; entries alone {net:4.1f}×"
    )


def main():
    for form, name, text_of in (("YAML", "entries.yaml", as_yaml), ("CSV", "explosive.csv", as_csv)):
        rounds = [[measure(name, text_of(count)) for count in (0, SMALL, LARGE)] for _ in range(ROUNDS)]
        for at, (what, unit) in enumerate((("time", "s"), ("memory", "MB"))):
            least = [min(one[at] for one in size) for size in zip(*rounds, strict=True)]
            report(f"{form} {what}", unit, *least)


if __name__ == "__main__":
    main()
