"""The class decorator for tree nodes."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False)
def node(cls: type[T]) -> type[T]:
    """Make a frozen, slotted dataclass that compares by identity.

    Generating `__eq__`, `__hash__` and `__repr__` for a hundred classes would show in every command's
    start-up time, and trees need none of them.
    """
    return dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
