"""The declarations and statements of generated games. `writer.py` says how the holes in a form are filled."""

KINDS = [
    "whole numbers are rounded down",
    "enum Bulk { small, medium, large }",
    "category tag",
    "category condition",
    "kind ammo { power: int = 1; burst: dice = d2; size: Bulk = small; tags: list of tag }",
    "piece bomb { at: tile required; power: int = 1; reach: int = power + 1; owner: unit?; tags: list of tag }",
    "piece post { at: tile required; soak: int; wear: int; fuel: int from 0 = 9; guard: int from 0 to 6 = 3 }",
    "piece wall { at: tile required; footprint: footprint; along: line?; wear: int }",
    "extend unit { footprint: footprint }",
    "extend unit { link: bomb?; mate: unit?; spare: int? }",
    "extend unit { xs: list of int; parts: map of Bulk to int; load: ammo = Ball }",
]
UNIT = """piece unit TURNS {
  at: tile required; hp: int = 4; n: int from 0 to 3; share: number; size: Bulk = medium; flag: bool
  conditions: list of condition
}"""

FUNCTIONS = [
    "table rate(k: int): int { 0 or less: 2, 1 or 2: 0, else: 1 }",
    "pipeline caught(b: bomb) { r = count(u for u in every unit where steps(u.at, b.at) < b.power) }",
    'pipeline wary(u: unit) { forbid "Spent." when u.hp < 3; r = u.n }',
]
CONSTANTS = ["2", "1", "rate(0) + 1"]
OF_THE_CONSTANT = {
    "Always": [
        "add 1 to quota",
        "cap quota at 1",
        "multiply quota by 150%",
        "add 1 to quota when current_round() > 1",
    ],
    "Twist": ["set quota to twist", "subtract twist from quota", "add count(every bomb) to quota"],
}
LIMITS = {
    "int": [
        ", at least <int>",
        ", at most <int>",
        ", at least 1, at most 2",
        ", at least <unit>.n, at most <int>",
    ],
    "int?": [", at least <int>", ", at most <int>"],
    "number": [", at least <number>", ", at most 1.5"],
    "size": [", at least <size>", ", at most <size>"],
}
# For each type of value, the questions that can give it, by the sort of answer that they take.
ASKED = {
    "bool": {
        "bool": ['ask <unit!> "Will you?" otherwise <bool>', 'ask <unit!> "Lucky?" otherwise <luck> == 1']
    },
    "int": {
        "int": [
            'ask <unit!> "How many?" from <ints-> otherwise <int>',
            'ask <unit!> "Or roll?" from [2, <int->] otherwise <roll>',
        ],
        "bool": [
            'count($unit for $unit in <units> where (ask $unit "Join in?" otherwise <bool+>))',
            'sum((if (ask $unit "Roll?" otherwise false) then roll d2 else 1) for $unit in every unit)',
        ],
    },
    "size": {"size": ['ask <unit!> "How big?" from [Bulk.small, <size->] otherwise <size>']},
    "unit?": {"unit": ['ask <unit!> "Whom?" from <units-> otherwise <unit?>']},
    "ints": {"ints": ['ask <unit!> "Which?" up to <int-> from [2, 3, <int->] otherwise <ints>']},
}
FORBIDDEN = ["<bool> and <bool>", "<int> == 2", "<call> > 1", "count(every unit at <tile>) > 1"]
# A watch starts something that lasts while a measure keeps near to what it was. A later jolt may end it.
MEASURES = [
    *["sum(y.hp for y in every unit)", "sum(y.hp + y.n for y in every unit)", "the_unit.hp + the_unit.n"],
    *["sum(y.at.x + y.hp for y in every unit)", "count(every unit at the_unit.at)", "wary(the_unit)"],
    "sum(argument(y, Burn) otherwise 0 for y in every unit)",
]
WATCHED = ["give <unit> Stun", "give <unit> Burn", "give <unit> Marked(<size>)", "place bomb { at: <tile> }"]
JOLTS = [
    *["the_unit.hp -= shock", "the_unit.hp -= 2 * shock - 3", "the_unit.n += shock", "the_unit.n = shock"],
    *["the_unit.at = [shock, 0]", "for y in every unit { y.hp -= 1 when y.n < shock }"],
]
OF_WHAT_LASTS = [
    "[count(y.conditions) for y in every unit] + [count(every bomb)]",
    "[y has Stun or y has Marked for y in every unit]",
    "[argument(y, Burn) otherwise count(every bomb) for y in every unit]",
]
CONDITIONS = ["", "", "", " when <bool>", " when <luck> == 1", " when <spot> == [1, 0]"]
WHILES = [
    *["<bool>", "<unit>.hp > <int>", "<unit>.hp >= 3", "<unit>.hp <= 4", "<unit>.n < <luck>", "<call> < 2"],
    *["current_round() < 2", "is_turn_of(<unit>)", "wary(<unit>) < 2", "count(every unit at <tile>) > 0"],
    *["<unit> has <Condition>", "not (<unit> has <Condition>)", "<piece>.at != <spot>", "<piece>.on_board"],
    *["count(every bomb) < 2", "rounds_left(<piece>) != nothing", "sum(y.wear for y in every post) < 4"],
]
ROLLED = {
    "int": ["<roll>", "<roll>", "<roll> + <int>"],
    "tile": ["[<roll> - 1, 0]"] * 3 + ["shift(<piece>.at, <way>, <roll> - 1)"],
}
# What most often goes wrong with an index or a memo: asking who stands where.
SEARCHES = [
    "count(every unit at <tile>)",
    "count(every bomb at <tile>)",
    "count(y for y in every unit where steps(y.at, <tile>) <= <int>)",
    "count(y for y in every unit where steps(y.at, <bomb!>.at) <= <bomb!>.power)",
    "sum(y.hp for y in every unit at <piece>.at)",
    "count(every unit within square(<tile>, 1))",
    "sum(y.wear + 1 for y in every wall between <tile> and [2, 1])",
    "sum(y.wear + 1 for y in every wall within [<tile>])",
]
# Most walls are a map's, which worlds share until one changes.
TO_WALLS = [
    f"for $wall in {source} {{ {effect} }}"
    for source in ("<walls>", "every wall within [<tile>]", "every wall between <tile> and <tile>")
    for effect in (
        *("$wall.wear += <int+>", "$wall.wear += <luck>", "remove $wall", "$wall.at = <tile>"),
        *(
            "$wall.along = nothing",
            "$wall.footprint = footprint(<few> + 1, 1)",
            "place $wall as NAME { wear: <int> }",
        ),
    )
]
WRITES = [
    *["<unit>.hp -= <int>", "<unit>.hp += <int>", "<unit>.n += <int>", "<unit>.n = <int>"] * 2,
    *["<unit>.hp += <call>", "<unit>.hp -= <luck>", "<unit>.hp -= count(every unit at <tile>)"] * 3,
    *["<piece>.at = <spot>"] * 12,
    *["<piece>.at = <tile>"] * 3,
    *["<unit>.share += <number>", "<unit>.size = <size>", "<unit>.flag = <bool>", "<unit>.load = <ammo>"],
    *["<unit>.link = <bomb?>", "<unit>.link = <bomb>", "<unit>.mate = <unit?>", "<unit>.spare = <int?>"],
    "<unit>.footprint = footprint(<few> + 1, 1)",
    *["<unit>.xs += <int>", "<unit>.xs -= <int>", "<unit>.xs = <ints>", "<bomb>.power += <int>"],
    *["<unit>.parts[<size>] += <int>", "<unit>.parts.small = <int>", "<unit>.parts = <unit>.parts"],
]
# In a fight, most rules only add to the fields of posts, which never come or go. Odds carry those beside the worlds.
STRUCK = [
    *[
        "<post>.soak",
        "(<int> + <post>.soak)",
        "max(0, <luck> - <post>.soak)",
        "(<luck> * steps(<post>.at, <tile>))",
    ]
    * 2,
    *["(if <post>.guard > 0 then <luck> else 3)", "count(y for y in every post where y.guard >= 2)"],
]
BLOWS = [
    *["<post>.wear += <int>", "<post>.wear -= <luck>", "<post>.guard -= <luck>", "<post>.fuel += abs(<int>)"]
    * 3,
    *["<post>.guard += <int>", "<post>.fuel -= <int>", "<post>.soak += 1 when <luck> == 1"],
]
VOLLEYS = [
    *["for $post in every post { run CALL }"] * 2,
    "for $post in every post where steps($post.at, <tile>) <= 1 { run CALL }",
    "for $post in every post where $post.guard > 1 { run CALL }",
    "for $post in every post at <tile> { queue CALL }",
    "for $post in every post { schedule CALL after 1 round }",
]
WHILE_POSTS_STAND = [
    f"{effect} while {test}"
    for effect in ("give <unit> Burn(2)", "give <unit> Stun", "place bomb { at: <tile> }")
    for test in ("all(y.guard > 1 for y in every post)", "any(y.guard >= 3 for y in every post)")
]
OF_A_FIGHT = [
    *["north.wear + count(ann.conditions) + count(every bomb)", "count(ann.conditions + bob.conditions)"],
    *[
        "north.wear",
        "north.wear + south.wear",
        "sum(y.wear for y in every post) <= 2",
        "south.fuel - north.wear",
    ],
    *[
        "2 * north.wear - south.wear + <int>",
        "any(y.wear > 1 for y in every post)",
        "[north.wear, south.fuel]",
    ],
    *["at_start(north.wear) - north.wear", "north.guard", "3 * south.wear"],
]
GIVES = [
    "give <unit> <Plain>",
    "give <unit> Burn(<int>)",
    "give <unit> Marked(<size>)",
    "give <bomb> Sharp",
    "give <unit> Burn",
    "give <unit> Marked(<size>, <few>)",
    "give <bomb> Heavy",
]
OTHERS = [
    *["take <unit> <Condition>", "take <unit> Marked(<size>)", "take <bomb> <Tag>", "cancel work of <piece>"],
    *["take <unit> Marked«(any, any)¦»", "take <unit> Marked(<size>, any)", "take <unit> Marked(any, 2)"],
    *["remove <piece>", "remove <bomb>", "remove <bomb>", 'say "{<int->} for {<piece->}"', "draw <tiles->"],
]
PLACES = {
    "bomb": [
        *["bomb as NAME { at: <tile>, power: <int> }", "Mine as NAME { at: <tile>, owner: <unit?> }"] * 2,
        *["<bomb!> as NAME", "<bomb!> as NAME { at: <tile> }"],
        *["bomb as NAME { at: <spot> }", "bomb as NAME { at: <piece>.at, power: <luck> }"] * 2,
    ],
    "unit": ["unit as NAME { at: <tile>, hp: <int> }", "Scout as NAME { at: <spot> }", "<unit!> as NAME"],
}
OF_A_NEWCOMER = {
    "bomb": ["<unit>.hp += caught(<bomb!>)", "<unit>.link = <bomb!>", "<bomb!>.power += caught(<bomb!>)"],
    "unit": ["give <unit!> Stun for 1 turn of <unit!>", "<unit!>.hp += <int>", "<unit!>.hp += <call>"],
}
MOMENTS = [
    f"{edge} of {which} {clock}"
    for edge in ("start", "end")
    for which in ("this", "next", "next")
    for clock in ("round", "turn", "turn of <unit!>")
] + [
    *["end of round 1", "start of round 2", "end of round <few>", "start of round <few>"],
    *[
        "«end of round current_round()¦end of this round»",
        "«start of round current_round() + 1¦start of next round»",
    ],
]
LENGTHS = ["1 round", "2 rounds", "<few> rounds", "1 turn of <unit!>", "<few> turns of <unit!>"]
MODIFIERS = {
    "int": [
        *["add <int> to V", "subtract <int> from V", "add <int> to V GROUP", "subtract <int> from V GROUP"]
        * 2,
        *["multiply V by <number>", "raise V to <int>", "cap V at <int>", "add base to V"],
        *["set V to <int> RIVAL", "replace V with <int> RIVAL", "set V to base + 1 RIVAL"],
        "replace V with base * 2 RIVAL",
    ],
    "number": ["add <number> to V", "multiply V by 150%", "cap V at <number>", "set V to <number> RIVAL"],
    "int?": ["add <int> to V", "raise V to <int>", "set V to <int?> RIVAL"],
    "dice": ["add <dice> to V", "subtract 1 from V GROUP", "replace V with <dice> RIVAL"],
    "size": ["raise V to <size>", "cap V at <size>", "add <int> to V", "subtract 1 from V GROUP"],
    "way": ["add <int> to V", "subtract 3 from V"],
    "unit?": ["set V to <unit?> RIVAL"],
    "ints": ["replace V with <ints> RIVAL"],
    "bool": ["set V to <bool> RIVAL"],
    "tile": ["replace V with <tile> RIVAL"],
}
OF_DICE = ["reroll V on 1", "reroll V on <int->", "roll V with advantage", "roll V with disadvantage"]
# Each trait's header, the types that hold it, and its arguments. `Tough` is granted, by a random condition.
TRAITS = {
    "Burn": ("condition Burn(heat: int = holder.n + 1)", ["unit"], [("int", "heat")]),
    "Marked": (
        "condition Marked(where_: Bulk, depth: int = 1)",
        ["unit"],
        [("size", "where_"), ("int", "depth")],
    ),
    "Stun": ("condition Stun", ["unit"], []),
    "Tough": ("condition Tough", ["unit"], []),
    "Sharp": ("tag Sharp", ["bomb", "ammo"], []),
    "Heavy": ("tag Heavy(weight: int from 1 to 3 = power * 2)", ["bomb", "ammo"], [("int", "weight")]),
    "Always": ("rule Always", [], []),
    "Twist": ("variant Twist(twist: int from 1 = 1)", [], [("int", "twist")]),
}
EVERYTHING = """[
  [[x.hp, x.n, x.at.x, x.at.y, count(x.conditions), sum(x.xs), count(every unit at x.at)] for x in every unit],
  [[x.power, x.reach, x.at.x, x.at.y, count(x.tags)] for x in every bomb],
  [[x.wear, x.at.x, count(tiles_of(x)), count(every wall within [x.at])] for x in every wall],
  [[current_round()]]
]"""
SPELLINGS = {"size": "Bulk", "way": "Direction", "ints": "list of int"}
