"""Petard plays, explains and checks tabletop rules for explosives and area attacks.

Only the names in `__all__` are public. Each is imported when first used, so that a command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from petard.api import Encounter, Game, Scenario, check, load, load_scenario
    from petard.diagnostics import Diagnostic, InvalidContent, PetardError, Refused
    from petard.odds.comparing import Comparison
    from petard.odds.results import Answer, Odds, Outcome
    from petard.odds.touches import Touch
    from petard.odds.varying import Case
    from petard.report.explanation import Change, Choice, Hook, Modifier, Roll, Run, Shown

__all__ = [
    "Answer",
    "Case",
    "Change",
    "Choice",
    "Comparison",
    "Diagnostic",
    "Encounter",
    "Game",
    "Hook",
    "InvalidContent",
    "Modifier",
    "Odds",
    "Outcome",
    "PetardError",
    "Refused",
    "Roll",
    "Run",
    "Scenario",
    "Shown",
    "Touch",
    "check",
    "load",
    "load_scenario",
]

_HOMES = ("diagnostics", "report.explanation", "odds.results", "odds.touches", "odds.comparing", "api")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module in _HOMES if name in __all__ else ():
            if hasattr(found := import_module(f"petard.{module}"), name):
                return getattr(found, name)
        raise AttributeError(f"module 'petard' has no attribute {name!r}")
