"""Plays remainders on standard input and output with a file's checkio(attempts)."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, TextIO


def play(checkio: Callable[[list[tuple[int, int]]], object], moves: TextIO) -> None:
    attempts = []
    for line in sys.stdin:
        if line.strip() == "correct":
            return
        remainder, divisor = line.split()
        attempts.append((int(remainder), int(divisor)))
        print(_wording(checkio(list(attempts))), file=moves, flush=True)


def _wording(move: object) -> str:
    """A move as the judge reads it. Anything else becomes one word, which the judge will quote."""
    if isinstance(move, (list, tuple)) and len(move) == 2:
        return " ".join("".join(repr(part).split()) for part in move)
    return "checkio:" + "".join(repr(move).split())
