"""The class decorator for tree nodes."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False)
def node(cls: type[T]) -> type[T]:
    """Make a slotted dataclass that compares by identity, and that the type checker holds to be frozen.

    Every method that `dataclass` generates, for a hundred classes, shows in each command's start-up time. So
    does the docstring that it would make up from the signature.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(slots=True, eq=False, repr=False)(cls)
