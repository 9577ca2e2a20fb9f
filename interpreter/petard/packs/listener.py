"""What checking tells an editor: each name as it is resolved, and what an unresolved one could have been."""

from collections.abc import Iterable

from petard.syntax import tree
from petard.syntax.excerpt import Excerpt


class Listener:
    """This one hears nothing, and is what a pack has unless the language service is checking it.

    Meanings, scopes and rules belong to later parts of Petard, so here they are only objects. A meaning is a
    definition, a checked expression, a piece, or a string for one of the language's own words.
    """

    def began(self, rules: object) -> None:
        """These rules, still empty, are about to be filled in."""

    def cast(self) -> None:
        """Another scenario is about to be read, whose pieces are its own."""

    def parsed(self, excerpt: Excerpt) -> None:
        """This part of a data file is rule text."""

    def entered(self, node: tree.Expr | tree.Statement, scope: object) -> None:
        """The node is about to be checked in this scope."""

    def sought(self, word: tree.Name, scope: object, hint: object) -> None:
        """A bare word of an expression is about to be looked up, where a value of the type `hint` would suit."""

    def bound(self, name: tree.Name, meaning: object) -> None:
        """The name defines something that the rules do not list: a loop's item, or a piece."""

    def found(self, name: tree.Name, meaning: object) -> None:
        """The name means this. Its span may have more in it, as `Delayed 2` has."""

    def passed(self, call: tree.Call, parameter: object, meaning: object) -> None:
        """The call leaves this parameter out, and so passes on what has the same name where it stands."""

    def missed(self, name: tree.Name, meanings: Iterable[object]) -> None:
        """The name is none of these, though it may still be found elsewhere."""

    def unknown(self, name: tree.Name, choices: Iterable[str]) -> None:
        """The name means nothing, and these are the names that could stand there."""


DEAF = Listener()
