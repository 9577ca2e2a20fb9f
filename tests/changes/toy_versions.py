"""A small game, and a second version of it that differs by some replacements of text."""

from helpers import petard_json, write_files

FILES = {
    "pack.yaml": "name: toy\nversion: 1\nyields: [unit.luck]\n",
    "toy.rules": """
enum Size { small (S), large }
enum Mood { calm }
category tag
kind bomb { power: int from 0 to 9 = 1; range: int in "ft"; size: Size = small; tags: list of tag }
piece unit takes turns { hp: int = 20; luck: int }
constant toughness = 2
table bruise(force: int): int { 3 or less: 0, 4 or more: 1 }
pipeline spread(low: int, high: int = 5) { gap = high - low; half = gap / 2 }
tag Heavy(weight: int = 1) formerly Hefty {
  in hit { add weight to harm; add 1 to swing }
}
variant Gentle { in hit { cap harm at 1 } }
action hit(actor: unit, bomb: bomb, effort: int from 0 = 0) {
  swing = 2
  aim = 3
  stage strike {
    force = roll 1d4
    extra = effort
  }
  margin = 0
  harm = force + extra + margin + bomb.power
  actor.hp -= harm
  actor.luck += 1
}
""",
    "bombs.yaml": """
bomb:
  Egg: {power: 2, range: 10, tags: [Heavy 2]}
  Big Egg: {is: Egg, size: large}
  Pebble: {power: 0, range: 30, description: A small stone.}
""",
    "examples/first.yaml": """
title: A pebble
pieces: {ann: {is: unit}}
steps: [{do: hit, by: ann, bomb: Pebble}]
ask: [ann.hp, ann.luck]
""",
}


def edited(files, edits):
    for old, new in edits.items():
        assert any(old in text for text in files.values()), old
        files = {name: text.replace(old, new) for name, text in files.items()}
    return files


def two_versions(folder, edits, files=FILES):
    return write_files(folder / "old/toy", files), write_files(folder / "new/toy", edited(files, edits))


def diff(folder, edits, seconds=0, files=FILES):
    report = petard_json("diff", *two_versions(folder, edits, files), "--seconds", seconds)
    assert "changes" in report, report
    return report
