"""Plays on standard input and output with a file's guessNumber(n), as LeetCode would call it."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

# The site imports these modules, and all their names. Importing only what a file uses saves time in every case.
_PROVIDED = {
    "bisect": "bisect_left bisect_right insort",
    "collections": "Counter defaultdict deque",
    "functools": "cache lru_cache partial reduce",
    "heapq": "heapify heappop heappush",
    "itertools": "accumulate chain count",
    "math": "ceil floor inf isqrt log log2 sqrt trunc",
    "random": "choice randint randrange",
    "sys": "maxsize setrecursionlimit",
    "typing": "Any Callable Dict List Optional Tuple Union",
}


def imports(names: set[str]) -> dict[str, Any]:
    scope: dict[str, Any] = {module: __import__(module) for module in names & _PROVIDED.keys()}
    for module, provided in _PROVIDED.items():
        scope.update({name: getattr(__import__(module), name, None) for name in names.intersection(provided.split())})
    return scope


def play(scope: dict[str, Any], moves: TextIO) -> None:
    def guess(num: object) -> int:
        print("guess", _wording(num), file=moves, flush=True)
        return int(sys.stdin.readline())

    scope["guess"] = guess
    solution = scope["Solution"]().guessNumber if "Solution" in scope else scope["guessNumber"]
    print("return", _wording(solution(int(sys.stdin.readline()))), file=moves, flush=True)


def _wording(number: object) -> str:
    return "".join(repr(int(number) if isinstance(number, float) and number.is_integer() else number).split())
