"""From Python's values to the engine's."""

import operator
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from os import PathLike
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engine import InvalidInput

DEAD, RED, BLUE, GREEN, YELLOW, GRAY = range(6)

Cells = NDArray[np.uint8]
Facts = dict[str, Any]
Path = str | PathLike[str]
#: A size may be (width, height). None is the same as leaving the option out.
Option = str | int | float | bool | PathLike[str] | Sequence[int] | Sequence[Path] | None
#: Told about 20 times a second what share is done. What it raises ends the call.
Progress = Callable[[float], object] | None
Held = TypeVar("Held")
_SEPARATORS = {"size": "x", "pixels": "x", "komi": "/", "clock": "+", "rules": "\n"}


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class _Guard:
    def __init__(self, held: object) -> None:
        self._held = held
        self._lock = threading.RLock()
        self._is_in_use = False

    def __getattr__(self, name: str) -> Callable[..., object]:
        return partial(self._call, getattr(self._held, name))

    def _call(self, method: Callable[..., object], *arguments: object) -> object:
        with self._lock:
            if self._is_in_use:
                raise RuntimeError("it cannot be used from within one of its own calls")
            self._is_in_use = True
            try:
                return method(*arguments)
            finally:
                self._is_in_use = False


def guarded(held: Held) -> Held:
    """Lets one thread at a time call an object of the engine, which works without the GIL."""
    return cast(Held, _Guard(held))


def as_options(options: Mapping[str, Option]) -> dict[str, str]:
    def text(name: str, value: Option) -> str:
        if isinstance(value, bool | np.bool_):
            return "on" if value else "off"
        if isinstance(value, tuple | list):
            return _SEPARATORS.get(name, ",").join(map(str, value))
        return str(value)

    given = ((name, value) for name, value in options.items() if value is not None)
    return {name.replace("_", "-"): text(name, value) for name, value in given}


def with_keywords(message: bytes) -> str:
    """The engine's message, with each option that it names spelled as a keyword."""

    def keyword(mention: re.Match[str]) -> str:
        name = mention[1].replace("-", "_")
        return f'{name}="{mention[2]}"' if mention[2] else f"keyword {name}"

    text = message.decode(errors="backslashreplace")
    return re.sub(r"option `([a-z-]+)(?:=([^`]*))?`", keyword, text)


def whole_number(name: str, value: int, least: int = 0, most: int = 2**62) -> int:
    is_whole_float = isinstance(value, float) and value.is_integer()
    number = int(value) if is_whole_float else operator.index(value)
    if not least <= number <= most:
        raise InvalidInput(f"{name} must be from {least} to {most}, not {number}")
    return number


def as_region(region: Sequence[int]) -> list[int]:
    if len(region) != len(Region._fields):
        raise InvalidInput("a region is (x, y, width, height)")
    pairs = zip(Region._fields, region, (-(2**62), -(2**62), 0, 0), strict=True)
    return [whole_number(name, value, least) for name, value, least in pairs]


def integers(name: str, values: ArrayLike, least: int, most: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind not in "biu":
        raise InvalidInput(f"{name} must be integers, not {array.dtype}")
    if array.size > 0 and (array.max() > most or (array.dtype.kind == "i" and array.min() < least)):
        place = tuple(map(int, np.argwhere((array < least) | (array > most))[0]))
        raise InvalidInput(f"{name} must be {least} to {most}, but {list(place)} is {array[place]}")
    return array


def as_cells(cells: ArrayLike) -> Cells:
    array = integers("cells", cells, DEAD, 255)
    if array.ndim != 2:
        raise InvalidInput(f"cells must have the shape (height, width), not {array.shape}")
    return np.ascontiguousarray(array, dtype=np.uint8)
