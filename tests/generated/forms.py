"""The expressions of generated games. `writer.py` says how the holes in a form are filled.

A new construct of the language gets a form here, and a meaning in the evaluator.
"""

from petard.model.operations import FUNCTIONS as BUILT_IN
from petard.model.types import BOOL, DICE, DIRECTION, INT, NUMBER, TILE, ListOf

LEAVES = {
    "int": [
        "0",
        "1",
        "1",
        "2",
        "3",
        "<unit>.hp",
        "<unit>.n",
        "<bomb>.power",
        "<bomb>.reach",
        "<ammo>.power",
        "<luck>",
        "«quota¦quota_now()»",
    ],
    "number": ["0.5", "(3 / 2)", "<unit>.share", "<int>"],
    "bool": ["true", "false", "<unit>.flag", "<piece>.on_board", "(<unit> has <Plain>)"],
    "tile": ["[0, 0]", "[1, 0]", "[2, 1]", "<piece>.at", "<piece>.at", "<spot>", "<spot>"],
    "dice": ["d2", "d2", "d3", "<ammo>.burst"],
    "size": ["Bulk.small", "Bulk.medium", "Bulk.large", "<unit>.size", "<ammo>.size"],
    "way": ["Direction.east", "Direction.west", "Direction.south", "Direction.northeast"],
    "ammo": ["ammo.Ball", "ammo.Shell", "ammo.Dart", "<unit>.load"],
    "ints": ["[1, 2, 3]", "[2]", "<unit>.xs"],
    "tiles": ["[[0, 0], [1, 0], [1, 1]]"],
    "units": ["(every unit)"],
    "bombs": ["(every bomb)"],
    "text": ['"bang"', "<piece>.name", "<piece>.entry_name"],
    "int?": ["<unit>.spare", "<unit>.link.power", "<unit>.mate.hp", "<bomb>.owner.n", "first([2])"],
    "unit?": ["<unit>.mate", "<bomb>.owner", "first(every unit)", "last(every unit)"],
    "bomb?": ["<unit>.link", "first(every bomb)", "last(every bomb)"],
    "spot": ["[<luck> - 1, 0]"],
    "luck": ["(<spot>.x + 1)"],
    "unit": [],
    "bomb": [],
    "post": [],
    "walls": ["(every wall)"],
}

FORMS = {
    "int": [
        *["(<int> + <int>)", "(<int> - <int>)", "(<int> * <int>)", "(-<int>)", "abs(<int>)"] * 2,
        *[
            "floor(<number>)",
            "ceil(<number>)",
            "round(<number>)",
            "min(<int>, <int>)",
            "max(<int>, <int>, 1)",
        ],
        *["(if <bool> then <int> else <int>)", "(<int?> otherwise <int>)"] * 3,
        "(match <int> { 0 or less: <int>, 1 to 2: <int>, else: <int> })",
        "(match <size> { small or large: 1, medium: <int> })",
        *["count(<units>)", "count(<bombs>)", "count(every unit at <tile>)", "count(every bomb at <tile>)"]
        * 2,
        *["count(<tiles>)", "count(<ints>)", "sum(<ints>)", "(<ints> + [1])[1]", "<unit>.parts[<size>]"],
        *["sum(<int+> for $unit in <units>)", "sum(<int+> for $bomb in <bombs> where <bool+>)"] * 2,
        "count($unit for $unit in <units> where <bool+>)",
        "sum(<int+> for $ammo in every ammo)",
        "sum(count($tiles) for $tiles in crossings(<tile>, <tile>))",
        *["<unit>.parts.small", "<tile>.x", "<tile>.y", "current_round()"],
        *["steps(<tile>, <tile>)", "manhattan(<tile>, <tile>)", "distance_squared(<tile>, <tile>)"],
        *["straight_down(<tile>, <tile>)", "straight_nearest(<tile>, <tile>)"],
        *[
            "count(<walls>)",
            "sum($wall.wear + <int+> for $wall in <walls>)",
            "steps_between(<shape>, <shape>)",
        ],
        *["maximum(<dice>)", "minimum(<dice>)", '(ask <asker> "Which?" from <ints-> otherwise <int>)'],
        *["<roll>"] * 8,
        *["<call>"] * 10,
    ],
    "roll": ["(roll <dice>)"] * 6 + ["(roll d3 until it != <int->)", "pick([1, 2, 2])", "pick(<ints> + [0])"],
    "number": [
        *["(<int> / 2)", "(<number> + <number>)", "(<number> * 50%)", "(<number> / (abs(<int>) + 1))"],
        *["average(<ints>)", "mean(<dice>)", "abs(<number>)", "(if <int> != 0 then 1.5 else <number>)"],
    ],
    "bool": [
        *["(<int> > <int>)", "(<int> <= <int>)", "(<int> == <int>)", "(<int> != <int>)"] * 3,
        *["(<number> < <number>)", "(<size> >= <size>)", "(<tile> == <tile>)", "(<text> == <text>)"],
        *["(<bool> and <bool>)", "(<bool> or <bool>)", "(not <bool>)"] * 2,
        *["(<int> in <ints>)", "(<tile> in <tiles>)", "(<unit> not in <units>)", "(<unit?> == <unit?>)"],
        *["(<int?> > 1)", "(<bomb?> != nothing)", "(<ammo> == <ammo>)", "inside_board(<tile>)"],
        "(<unit!>.mate != nothing and <unit!>.mate.hp > <int>)",
        "(<unit!>.n != 0 and <int> / <unit!>.n > 1)",
        *["any(<bool+> for $unit in <units>)", "all(<bool+> for $bomb in <bombs>)", "is_turn_of(<unit>)"],
        *["(<unit> has <Condition>)", "(<unit?> has <Condition>)", "(<bomb> has <Tag>)", "(<ammo> has <Tag>)"]
        * 2,
        *["(<unit> has Burn(<int>))", "(<unit> has Marked(<size>))", "(<unit> has Marked(<size>, any))"],
        "(<unit> has Marked«(any, any)¦»)",
        "«(<unit!> has Marked(any, 2))¦(<unit!> has Marked(small, 2) or <unit!> has Marked(medium, 2)"
        " or <unit!> has Marked(large, 2))»",
        '(ask <asker> "Is {<int->} enough?" otherwise <bool>)',
    ],
    "tile": [
        *["[min(2, max(0, <int>)), 0]", "[<roll> - 1, 0]", "shift(<tile>, <way>, <int>)"] * 3,
        *["shift_straight(<tile>, <way>, <int>)", "(if <bool> then <tile> else <tile>)"],
        "shift_like(<tile>, <tile>, <tile>)",
        *["(first(<tiles>) otherwise <tile>)", "(<bomb?>.at otherwise <tile>)"],
        *["nearest_tile(<shape>, <shape>)", "(nearest_tile(first(<walls>), <shape>) otherwise <tile>)"],
    ],
    "dice": [
        *["2d2", "3d2kh2", "2d2kl1", "d2!1", "(<dice> + 1)", "(d2 - <dice>)", "(d2 + d3)", "dice(<few>, 2)"],
        *["keep_highest(<dice> + d2, 1)", "keep_lowest(d3 + <dice>, <few>)", "exploding(<dice>, 1)"],
        *["repeated(<dice>, <few>)", "hits(<dice> + d2, 2)", "(if <bool> then d2 else 1)"],
        *[
            "1d2x2",
            "3d2dl1",
            "2d2dh1",
            "2d2k1",
            "2d2kh",
            "1d3!>=2max1",
            "1d2!max1",
            "1d3ro1",
            "1d3mi2",
            "1d3ma2",
        ],
        *["1dF", "1d{0,0,2}", "2d2cs>=2", "1d2!max1newcs>=2", "2d2sc{1:-1,2:1}"],
        *["(<dice> * <few>)", "«(1d2 * 3)¦1d2x3»", "scored(<dice>, rate)", "«scored(1d3, rate)¦1d3sc{3:1}»"],
    ],
    "point": ["<tile>", "corner(<tile>, <way>)"],
    "shape": ["<tile>", "<piece>", "<unit>"],
    "few": ["1", "2", "max(0, min(2, <int>))"],
    "size": [
        "(if <bool> then <size> else <size>)",
        "max(<size>, <size>)",
        "(argument(<unit>, Marked) otherwise <size>)",
        "(argument(<unit>, Marked(any, 2)) otherwise <size>)",
        *["(<size> + <int>)", "(<size> - <int>)"],
        "«(<size!> + 1)¦(match <size!> { small: Bulk.medium, else: Bulk.large })»",
    ],
    "way": [
        "(direction_to(<tile>, <tile>) otherwise <way>)",
        "(if <bool> then <way> else <way>)",
        *["(<way> + <int>)", "(<way> - 3)", "«(Direction.north - 1)¦Direction.northwest»"],
    ],
    "ammo": ["(if <bool> then <ammo> else <ammo>)", "(last(every ammo) otherwise <ammo>)"],
    "ints": [
        *["[<int>, <int>, <int>]", "[<int>]", "(<ints> + <ints>)", "[<int+> for $int in 1 to <few>]"],
        *["[<int+> for $unit in <units> ordered by <int+>]", "[<int+> for $int in <ints> where <bool+>]"],
    ],
    "tiles": [
        *[
            "square(<point>, 1)",
            "circle(<point>, 1.5)",
            "path(<tile>, <tile>)",
            "beam(<point>, <tile>, 2, 1)",
        ],
        *["tiles_of(<shape>)", "tiles_at(<unit>, <tile>)", "flood(<tile>, <tiles>, <walls>)"],
        "flood_steps(<tile>, <few>, <walls>)",
        *["cone(<point>, <tile>, 2, 2)", "corridor(<tile>, <way>, 2, 1)", "[$unit.at for $unit in <units>]"],
    ],
    "units": [
        *["(every unit at <tile>)", "[$unit for $unit in every unit where <bool+>]"] * 2,
        *["[$unit for $unit in <units> ordered by <int+>, <size+>]", "[<unit>]", "[<unit>, <unit>]"],
        "[x for t in square(<tile>, 1) for x in every unit at t]",
        *["(every unit within <tiles>)", "(every unit between <tile> and <tile>)"],
    ],
    "walls": [
        *["(every wall at <tile>)", "[$wall for $wall in every wall where $wall.wear > <int>]"],
        *["(every wall within <tiles>)", "(every wall between <tile> and <tile>)"] * 2,
    ],
    "bombs": ["(every bomb at <tile>)", "[$bomb for $bomb in every bomb where <bool+>]", "[<bomb>]"],
    "text": ['"{<int->} at {<tile->}"', '"{<unit?->} is {<size->}"', "(if <bool> then <text> else <text>)"],
    "int?": [
        *[
            "min(<ints>)",
            "max(<int+> for $unit in <units>)",
            "first(<ints>)",
            "last(<ints>)",
            "(<int?> + <int>)",
        ],
        *[
            "rounds_left(<piece>)",
            "rounds_left(<bomb?>)",
            "argument(<unit>, Burn)",
            "argument(<ammo>, Heavy)",
            "argument(<bomb?>, Heavy)",
            "argument(<unit>, Marked(<size>, any))",
        ],
        "min(steps_before(<tile>, <tile>, $wall) otherwise 5 for $wall in <walls>)",
        *["<unit?>.hp", "<bomb?>.power", "(if <bool> then <int> else nothing)"],
    ],
    "unit?": [
        "first(<units>)",
        "last(<units>)",
        "<bomb?>.owner",
        "piece_of(<unit>)",
        "best($unit for $unit in <units> by <int+>)",
        "worst($unit for $unit in <units> by <size+>, <int+>)",
    ],
    "bomb?": ["first(<bombs>)", "last(<bombs>)", "<unit?>.link"],
    "unit": ["(<unit?> otherwise <unit>)"],
    "bomb": ["(<bomb?> otherwise <bomb>)"],
    "post": ["(first(every post at <tile>) otherwise <post>)"],
}

# A function of plain types needs no form of its own.
_HOLES = {INT: "int", NUMBER: "number", BOOL: "bool", DICE: "dice", TILE: "tile", DIRECTION: "way"}
_HOLES |= {ListOf(TILE): "tiles", ListOf(INT): "ints"}
for _name, _row in BUILT_IN.items():
    _types = [*_row.parameters.values(), _row.result]
    if f"{_name}(" not in str(FORMS) and all(one in _HOLES for one in _types):
        FORMS[_HOLES[_row.result]].append(f"{_name}({', '.join(f'<{_HOLES[one]}>' for one in _types[:-1])})")

WORDS = {
    "Plain": ["Stun", "Tough"],
    "Condition": ["Stun", "Tough", "Burn", "Marked"],
    "Tag": ["Sharp", "Heavy"],
}
