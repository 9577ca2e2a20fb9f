"""A request's data, and the refusal of what is ill-formed."""

import json
from typing import Any, TypeVar

from petard import limits
from petard.service.documents import Data

T = TypeVar("T")
NOT_JSON = "This is not well-formed JSON."
_WORDS = {str: "text", int: "a whole number from 0", dict: "an object", list: "a list", bool: "true or false"}


class BadRequest(ValueError):
    """The request itself is at fault, and not the content that it carries."""


class RequestData:
    def __init__(self, data: object) -> None:
        try:
            # Python reads more than JSON has, such as NaN and half of a character. No answer could repeat those.
            json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
        except (TypeError, ValueError, RecursionError):
            raise BadRequest(NOT_JSON) from None
        if not isinstance(data, dict) or _too_deep(data):
            raise BadRequest(f"Send one JSON object, nested at most {limits.NESTING} deep.")
        self._data: Data = data

    def need(self, name: str, type_: type[T]) -> T:
        value = self._data.get(name)
        if type(value) is not type_ or (isinstance(value, int) and value < 0):
            raise BadRequest(f"`{name}` should be {_WORDS[type_]}.")
        return value

    def get(self, name: str, type_: type[T]) -> T | None:
        return None if self._data.get(name) is None else self.need(name, type_)

    @property
    def scenario(self) -> Data:
        return self.need("scenario", dict)


def _too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(limits.NESTING):
        inside = (one.values() if isinstance(one, dict) else one for one in level)
        level = [item for items in inside for item in items if isinstance(item, dict | list)]
    return bool(level)
