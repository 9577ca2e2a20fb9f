"""The catalogue of diagnostic codes. A code, once released, keeps its meaning."""

from enum import StrEnum


class Code(StrEnum):
    """Each member is a stable code and a line that says what it covers."""

    summary: str

    def __new__(cls, code: str, summary: str) -> "Code":
        member = str.__new__(cls, code)
        member._value_ = code
        member.summary = summary
        return member

    UNREADABLE = "unreadable", "A file is missing, is not text, or cannot be opened."
    ENCODING = "encoding", "A file is not UTF-8, and was read as Windows-1252."
    OUTSIDE_PACK = "outside-pack", "A link or a zip entry leads outside its pack."
    IGNORED_FILE = "ignored-file", "A file looks meant for the pack, but its name keeps it from being read."
    LIMIT = "limit", "Something is past one of the stated limits."
    YAML_SYNTAX = "yaml-syntax", "A YAML or JSON file is not well formed."
    YAML_TAB = "yaml-tab", "A tab indents a line of YAML."
    YAML_COMMA = "yaml-comma", "A comma inside `{ }` split a key or a value in two."
    NEEDS_QUOTES = "needs-quotes", "YAML drops a part of a text that is not in quotes."
    CSV_SYNTAX = "csv-syntax", "A row of a CSV file has broken quotes, or does not fit the headings."
    EXTRA_COLUMN = "extra-column", "A column of a CSV file is not a field, and goes to `notes`."
    SYNTAX = "syntax", "A rule or an expression is not well formed."
    LAYOUT = "layout", "`petard fmt` could not be sure to keep a file's meaning, and left it alone."
    DUPLICATE = "duplicate", "A key or a name is given twice."
    UNKNOWN_KEY = "unknown-key", "A key is not a field, an argument or a setting."
    UNKNOWN_NAME = "unknown-name", "A name matches nothing that is defined."
    UNKNOWN_PACK = "unknown-pack", "A pack cannot be found."
    AMBIGUOUS = "ambiguous", "A name matches several things."
    MISSING = "missing", "A required field, key or argument is not given."
    BAD_VALUE = "bad-value", "A value is not of the sort that its field takes."
    DOUBTFUL_VALUE = "doubtful-value", "A value or a heading was read, but perhaps not as it was meant."
    OUT_OF_BOUNDS = "out-of-bounds", "A number is outside its field's bounds."
    VERSION = "version", "A pack's version or a file's format is not the one required."
    CYCLE = "cycle", "Packs, entries, values or pipelines depend on each other in a ring."
    TYPE = "type", "An expression gives the wrong sort of value."
    MISPLACED = "misplaced", "A statement or an expression is not allowed where it stands."
    ROLE = "role", "It is unclear, or impossible, whose trait applies in a pipeline."
    LATER_VALUE = "later-value", "A formula or a modifier reads a value that is worked out later."
    CLASH = "clash", "Two rules give one value or field different results."
    PATCH_CLASH = "patch-clash", "Two unrelated packs patch one field differently."
    IDLE_PATCH = "idle-patch", "A patch changes nothing."
    IDLE_TRAIT = (
        "idle-trait",
        "A trait has no effect, or none on the entry that holds it, and no rule asks about it.",
    )
    DROPPED_ITEMS = "dropped-items", "A plain list drops items that the entry would inherit."
    HIDDEN_ENTRY = "hidden-entry", "An entry hides one of a required pack."
    FORMER_NAME = "former-name", "An entry or a trait is called by a name that it used to have."
    BREAK_REMOVED = "break-removed", "Something that a mod or a saved scenario may name is gone."
    BREAK_RETYPED = "break-retyped", "Something has another type or unit, or is another sort of declaration."
    BREAK_NARROWED = (
        "break-narrowed",
        "Bounds allow less than they did, or a whole number no longer says how it is rounded.",
    )
    BREAK_REQUIRED = "break-required", "A field or a parameter must be given, and did not have to be."
    BREAK_REORDERED = (
        "break-reordered",
        "Parameters, an enum's members or a pipeline's values have changed places.",
    )
    BREAK_RESULT = "break-result", "A pipeline gives another of its values, or cannot be used where it could."
    BREAK_STAGE = (
        "break-stage",
        "A value or an effect has left or joined a stage, or its replacements must define more.",
    )
    BREAK_NAME_TAKEN = "break-name-taken", "A kind or a pipeline has a new name that a mod may already use."
    BREAK_AMBIGUOUS = (
        "break-ambiguous",
        "A block with no `as`, or a piece's `is`, no longer has its one meaning.",
    )
    BREAK_MERGED = "break-merged", "Two entries, traits or members have become one."
    BREAK_DICE = "break-dice", "Saved dice no longer fit a roll, or a value no longer rolls."
    BREAK_OLD_NAME = "break-old-name", "A rule compares an entry's name with the text of its old one."
    TABLE_GAP = "table-gap", "A table or a `match` has no row for some values."
    NO_ROW = "no-row", "In play, a table or a list had nothing for the value looked up."
    DIVISION = "division-by-zero", "In play, a rule divided by zero."
    BAD_DIE = "bad-die", "A given face or total cannot come from the dice rolled."
    UNUSED_DIE = "unused-die", "A given face was never rolled."
    UNUSED_ANSWER = "unused-answer", "Nothing asked for a given answer."
    REFUSED = "refused", "The rules refused a step."
    NOT_REFUSED = "not-refused", "A step marked `refused: true` was allowed."
    EXPECTATION = "expectation", "An `expect`, `chance` or `mean` did not hold."
