"""Checked rules and scenarios as bytes, for the cache on disk and for other processes."""

import pickle
from io import BytesIO
from typing import Any

from petard.compiler.program import Program
from petard.diagnostics import Problems
from petard.model import operations, types
from petard.model.values import Held, Map
from petard.packs.pack import LANGUAGE

# The code compares these by identity, so a copy must not bring its own.
_SHARED = [
    LANGUAGE,
    types.DIRECTION,
    *(one for one in vars(types).values() if isinstance(one, types.Basic)),
    *operations.ROWS,
]
_SHARED_AT = {id(shared): at for at, shared in enumerate(_SHARED)}


class _Pickler(pickle.Pickler):
    def persistent_id(self, obj: object) -> int | None:
        return _SHARED_AT.get(id(obj))

    def reducer_override(self, obj: object) -> Any:
        # These two are built anew, without what they have cached. Compiled functions cannot be pickled, and a
        # hash holds only in the process that worked it out.
        if isinstance(obj, Program):
            return Program, (obj.rules, [Held(*pair) for pair in obj.arguments.items()], Problems())
        if isinstance(obj, Map):
            return Map, (obj.default, list(obj.items()))
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, pid: int) -> object:
        return _SHARED[pid]


def pickled(checked: object) -> bytes:
    """Raises `RecursionError` for rules that are nested too deeply."""
    data = BytesIO()
    _Pickler(data, pickle.HIGHEST_PROTOCOL).dump(checked)
    return data.getvalue()


def unpickled(data: bytes) -> Any:
    return _Unpickler(BytesIO(data)).load()
