"""Plays on standard input and output with a file's guessNumber(n), as LeetCode would call it."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

# What the site imports for every solution. All the names of the first few are in scope too.
_OPENED = ("bisect", "math")
_MODULES = {*_OPENED, "collections", "functools", "heapq", "itertools", "random", "sys"}
_TYPES = {"List", "Optional"}


def imports(names: set[str]) -> dict[str, Any]:
    """Those that the file uses."""
    scope: dict[str, Any] = {name: __import__(name) for name in names & _MODULES}
    for module in (*_OPENED, "typing") if names & _TYPES else _OPENED:
        scope.update({name: value for name, value in vars(__import__(module)).items() if name in names - {"pow"}})
    return {name: value for name, value in scope.items() if not name.startswith("_")}


def play(scope: dict[str, Any], moves: TextIO) -> None:
    def guess(num: object) -> int:
        print("guess", _wording(num), file=moves, flush=True)
        return int(sys.stdin.readline())

    scope["guess"] = guess
    solution = scope["Solution"]().guessNumber if "Solution" in scope else scope["guessNumber"]
    print("return", _wording(solution(int(sys.stdin.readline()))), file=moves, flush=True)


def _wording(number: object) -> str:
    return "".join(repr(int(number) if isinstance(number, float) and number.is_integer() else number).split())
