"""Where the lines of a declaration may be broken, and where its spaces and commas go.

In go a declaration's tokens and Lark's tree of them. Out come its words. A word before which a line may break belongs
to a `Fold`: the breaks that one construct offers. In

    say "Hit." when near(a, b) and awake

`when` is one fold, `and` another, the brackets of `near` a third and its comma a fourth. Their ranks rise in that
order, from the outside in, and `wrapping` opens them in that order until the lines fit.

The invariant: no fold has a break that would end a statement or a declaration where none ended before.
"""

from itertools import count, pairwise

from lark import Token

from petard.syntax.tokens import CLOSERS
from petard.syntax.words import Fold, Indent, Node, Places, Word, parts_of, plain_words

_BODIES = ("block", "fields", "settings")
_WITH_OWN_BRACES = ("enum", "table", "trait", "match")
_CLAUSES = ("formerly", "when", "group", "overrides")
_JOINING_WORDS = {"either": "or", "both": "and", "otherwise": "otherwise"}


def words_of(text: str, tokens: list[Token], parsed: Node) -> list[Word]:
    words = plain_words(text, tokens)
    _Folder(words).fold(parsed)
    return words


class _Folder:
    """Walks the tree from the outside in. A break belongs to the first fold that claims it."""

    def __init__(self, words: list[Word]) -> None:
        self._words, self._places = words, Places(words)
        self._ranks = count()

    def fold(self, declaration: Node) -> None:
        self._visit(declaration)
        # A comment ends its line wherever it stands.
        commented = self._new_fold(declaration)
        for before, word in pairwise(self._words):
            if word.gap.comments:
                is_level = word.token in ("{", *CLOSERS) or before.token == "}"
                word.join(commented, Indent.LEVEL if is_level else Indent.HANGING)

    def _visit(self, node: Node) -> None:
        places, parts = self._places, parts_of(node)
        for at in self._unspaced(node):
            self._words[at].spaced = False
        self._fold_braces(node)
        match node.data:
            case "pipeline" | "trait" | "table":
                # Parameters are opened before a `when` is moved down, so that the `when` stays by the `{`.
                for part in parts:
                    if part.data == "parameters":
                        self._fold_parameters(part)
            case "parameter":
                self._claim(self._new_fold(node), [places.first(parts[0])], Indent.LEVEL)
            case "arguments" | "items":
                self._fold_list(node)
            case "comprehension":
                self._fold_comprehension(node)
            case "conditional":
                self._fold_ladder(node)
            case "either" | "both" | "otherwise" | "binary":
                self._hang(node, [at for at in self._operators(node) if not self._is_fraction(at)])
            case "constant" if self._words[places.last(node)].token.type == "STRING":
                self._hang(node, [at for at in [places.last(node)] if at > places.last(parts[-1])])
            case "ask":
                self._hang(node, places.own(node, "otherwise"))
            case "clause":
                self._hang(node, places.own(node, "where")[-1:])
            case "row":
                # A row that starts with a negative number is known by the `or` on its first line.
                self._hang(node, places.own(node, "or")[1:])
        self._hang(node, [places.first(part) for part in parts if part.data in _CLAUSES])
        self._hang(node, places.after_commas(node))
        # Of two brackets side by side, the later is opened first.
        for part in reversed(parts):
            self._visit(part)

    def _unspaced(self, node: Node) -> list[int]:
        places = self._places
        match node.data:
            case "arguments" | "parameters" | "index":
                return [places.opener(node)]
            case "minus" | "plus" | "negative":
                return [places.first(node) + 1]
            case "multiplicative" if self._is_fraction(sign := places.first(node)):
                return [sign, sign + 1]
        return []

    def _is_fraction(self, sign: int) -> bool:
        """Such as `1/2`; but `x / 1/2` would seem to divide by a half."""
        before, top, slash, bottom = (word.token for word in self._words[sign - 2 : sign + 2])
        return slash == "/" and top.isdigit() and bottom.isdigit() and before != "/"

    # Braces

    def _fold_braces(self, node: Node) -> None:
        """Braces stay on one line only if they were written so, and hold no more than one statement."""
        words, places, bodies = self._words, self._places, _bodies(node)
        if not bodies:
            return
        items = [at for body in bodies for at in self._items(body)]
        closers = [places.last(body) for body in bodies if not self._is_empty(body)]
        written_open = any(map(self._is_written_open, bodies))
        has_several = any(words[at - 1].token != "{" and not words[at - 1].comma for at in items)
        fold = self._new_fold(node, always_open=written_open or has_several)
        # An enum's members may share a line, and so may the rows that their author put side by side.
        may_share = node.data == "enum" or (written_open and node.data in ("table", "match"))
        sharing = self._new_fold(node, fills=node.data == "enum")
        for at in items:
            word, before = words[at], words[at - 1]
            word.starts_item = True
            before.comma_at_line_end = before.comma and not before.newline_would_do
            if may_share and before.comma and not word.gap.has_line_end:
                word.join(sharing, Indent.LEVEL)
            else:
                word.join(fold, Indent.INSIDE)
        for at in closers:
            words[at].join(fold, Indent.LEVEL)

    def _items(self, body: Node) -> list[int]:
        """Where each statement, field, row or member starts."""
        parts, opener = parts_of(body), self._places.opener(body)
        if parts and parts[-1].data == "rows":
            parts[-1:] = parts_of(parts[-1])
        return [start for start in map(self._places.first, parts) if start > opener]

    def _is_empty(self, body: Node) -> bool:
        closer = self._places.last(body)
        return self._words[closer - 1].token == "{" and not self._words[closer].gap.comments

    def _is_written_open(self, body: Node) -> bool:
        inside = self._words[self._places.opener(body) + 1 : self._places.last(body) + 1]
        return not self._is_empty(body) and any(word.gap.has_line_end for word in inside)

    # Brackets

    def _fold_parameters(self, node: Node) -> None:
        """One to a line if they do not fit on one. A list with descriptions stays open if it was written so."""
        starts = [self._places.first(part) for part in parts_of(node)]
        described = any(self._words[at].token.type == "STRING" for at in starts)
        self._open_list(node, starts, always_open=described and self._words[starts[0]].gap.has_line_end)
        for at in starts:
            self._words[at].starts_item = True

    def _fold_list(self, node: Node) -> None:
        """First the brackets open. If that is not enough, arguments get a line each, and items fill their lines."""
        parts = parts_of(node)
        if parts and not self._is_lone_comprehension(parts[0], node):
            self._open_list(node, [self._places.first(node) + 1])
            commas = self._new_fold(node, fills=node.data == "items")
            self._claim(commas, self._places.after_commas(node), Indent.LEVEL)

    def _is_lone_comprehension(self, item: Node, brackets: Node) -> bool:
        inner = next(iter(parts_of(item)), item)
        return inner.data == "comprehension" and self._places.first(inner) == self._places.first(brackets) + 1

    def _open_list(self, node: Node, starts: list[int], always_open: bool = False) -> None:
        if starts and self._words[starts[0]].may_break:
            fold, closer = self._new_fold(node, always_open=always_open), self._places.last(node)
            self._claim(fold, starts, Indent.INSIDE)
            self._claim(fold, [closer], Indent.LEVEL)
            self._words[closer - 1].comma_at_line_end = True

    def _fold_comprehension(self, node: Node) -> None:
        """Its brackets are the words on either side: the tree leaves them out."""
        places, reach = self._places, self._places.reach(node)
        brackets = Fold(next(self._ranks), range(reach.start - 1, reach.stop + 1))
        self._claim(brackets, [reach.start], Indent.INSIDE)
        self._claim(brackets, [reach.stop], Indent.LEVEL)
        _, clauses, *ordering = parts_of(node)
        starts = [places.first(part) for part in (*parts_of(clauses), *ordering)]
        wheres = [at for clause in parts_of(clauses) for at in places.own(clause, "where")[-1:]]
        self._claim(self._new_fold(node, fills=True), starts + wheres, Indent.LEVEL)

    # Expressions

    def _fold_ladder(self, node: Node) -> None:
        """`if … then … else if …` is on one line, or else has each `else` at the start of one."""
        places, rungs = self._places, [node]
        while (rest := parts_of(rungs[-1])[-1]).data == "conditional":
            if places.last(rest) != places.last(node):
                break  # It is in brackets.
            rungs.append(rest)
        elses = [at for rung in rungs for at in places.own(rung, "else")]
        written_open = any(word.gap.has_line_end for at in elses for word in self._words[at : at + 2])
        self._claim(self._new_fold(node, always_open=written_open), elses, Indent.HANGING)
        self._hang(node, places.own(node, "then"))

    def _operators(self, node: Node) -> list[int]:
        """Those of a chain such as `a + b - c`, which the tree nests to the left. A comparison has no break."""
        places, (left, middle, *_) = self._places, parts_of(node)
        if _operator_sort(node) == "comparator":
            return []
        found = (
            [places.first(middle)] if node.data == "binary" else places.own(node, _JOINING_WORDS[node.data])
        )
        in_brackets = places.first(left) != places.first(node)
        if _operator_sort(left) == _operator_sort(node) and not in_brackets:
            found += self._operators(left)
        return found

    # Making folds

    def _new_fold(self, node: Node, *, fills: bool = False, always_open: bool = False) -> Fold:
        return Fold(next(self._ranks), self._places.reach(node), fills, always_open)

    def _hang(self, node: Node, places: list[int]) -> None:
        if places:
            self._claim(self._new_fold(node, fills=True), places, Indent.HANGING)

    def _claim(self, fold: Fold, places: list[int], indent: Indent) -> None:
        for at in places:
            if self._words[at].may_break:
                self._words[at].join(fold, indent)


def _bodies(node: Node) -> list[Node]:
    """What ends in the `}` of each of a construct's bodies. Those of `if` and `else` open together."""
    if node.data in _WITH_OWN_BRACES:
        return [node]
    parts = parts_of(node)
    bodies = [part for part in parts if part.data in _BODIES]
    if node.data == "branch" and parts[-1].data == "branch":
        bodies += _bodies(parts[-1])
    return bodies


def _operator_sort(node: Node) -> str:
    return parts_of(node)[1].data if node.data == "binary" else node.data
