"""Stopping a step for a choice, and what the page is told of that choice."""

from dataclasses import dataclass
from typing import NoReturn

from petard.geometry import Tile
from petard.model.types import NAME, ON_BOARD, TILE, present
from petard.model.values import as_list, as_tile, shape_of
from petard.runtime.answers import Prompt
from petard.runtime.offers import Offer, answer_text, item_type
from petard.runtime.trace import Trace
from petard.service.documents import Data


@dataclass
class ChoiceNeeded(Exception):
    prompt: Prompt


def stop_to_ask(prompt: Prompt) -> NoReturn:
    raise ChoiceNeeded(prompt)


def choice_json(prompt: Prompt, step: int) -> Data:
    offer, trace = prompt.offer, prompt.world.trace or Trace()
    options = _options_json(offer)
    return {
        "step": step,
        "key": prompt.key,
        "answers": prompt.answers,
        "name": offer.name,
        "piece": offer.piece,
        "question": offer.question,
        "doc": trace.at_work.doc if trace.at_work else "",
        "said": trace.said,
        "options": options,
        "most": offer.most,
        "default": answer_text(offer.default[0], offer.node.type) if offer.default else None,
        "standing": _standing(prompt) if any(one["tile"] for one in options) else [],
    }


def _options_json(offer: Offer) -> list[Data]:
    defaults = list(as_list(offer.default[0]) if offer.default and offer.most else offer.default)
    of_tiles = present(item_type(offer.node)) is TILE
    found = []
    for option in offer.options:
        if is_default := option.value in defaults:
            defaults.remove(option.value)
        tile = list(as_tile(option.value)) if of_tiles and option.value else None
        found.append({"text": option.text, "answer": option.written, "default": is_default, "tile": tile})
    return found


def _standing(prompt: Prompt) -> list[Data]:
    """Where the pieces are by now, which the board does not yet show."""
    tiles: dict[str, Tile | None] = {
        piece: shape_of(row).at for piece, row in prompt.world.rows.items() if row[ON_BOARD]
    }
    rows = prompt.world.rows
    return [
        {"piece": piece, "name": rows[piece][NAME], "tile": list(tile)}
        for piece, tile in tiles.items()
        if tile
    ]
