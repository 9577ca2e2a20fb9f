"""The evaluator's state and clock: plain dictionaries and lists, copied whole for each step."""

from dataclasses import dataclass, field, replace

from petard.model.types import KIND

# A moment is (round, place, phase). The places are the round's start, each piece's turn, and the round's end.
EXPIRING, STARTING, ACTING, ENDING, LAPSING = range(5)
ROUND_START, ROUND_END = -1, 10**9
# The moment of a trait that only a `while` keeps.
LONG_PAST = (0, 0, 0)


class Refusal(Exception):
    """The rules do not allow the step."""


class Fault(Exception):
    """A rule failed in play, as by a clash or a division by zero."""


class TooLong(Exception):
    """The game is too much work for so plain an evaluator."""


@dataclass
class State:
    """`pieces` has a dictionary for each piece, by id, in order of arrival. `last` has each value's last result.

    `watches` has each `while` that is still running, as `(sort, owner, (condition, the values of its variables))`.
    """

    pieces: dict
    board: tuple | None
    now: tuple = (0, ROUND_END, LAPSING)
    agenda: list = field(default_factory=list)
    watches: list = field(default_factory=list)
    queue: list = field(default_factory=list)
    placed: int = 0
    last: dict = field(default_factory=dict)

    def copy(self):
        pieces = {name: dict(piece) for name, piece in self.pieces.items()}
        lists = {name: list(getattr(self, name)) for name in ("agenda", "watches", "queue")}
        return replace(self, pieces=pieces, last=dict(self.last), **lists)

    @property
    def order(self):
        return turn_takers(self.pieces)

    @property
    def acting(self):
        place = self.now[1]
        return None if place in (ROUND_START, ROUND_END) else self.order[place]

    def every(self, kind):
        return tuple(
            name for name, piece in self.pieces.items() if piece["kind"] is kind and piece["on_board"]
        )

    def tick(self):
        round_, place, phase = self.now
        if phase != LAPSING:
            self.now = round_, place, phase + 1
        elif place == ROUND_END:
            self.now = round_ + 1, ROUND_START, EXPIRING
        elif place + 1 == len(self.order):
            self.now = round_, ROUND_END, ENDING
        else:
            self.now = round_, place + 1, EXPIRING

    def put_on_agenda(self, moment, sort, owner, work=None):
        """`sort` is `work`, `traits` that end, or a piece that `leaves`."""
        self.agenda.append({"moment": moment, "sort": sort, "owner": owner, "work": work})
        self.agenda.sort(key=lambda timer: timer["moment"])


def turn_takers(pieces):
    return [name for name, piece in pieces.items() if piece["kind"].takes_turns]


def piece_from(row):
    """One of the engine's rows as a dictionary."""
    return {"kind": row[KIND], **{found.name: row[found.slot] for found in row[KIND].fields}}
