"""Plays remainders on standard input and output with a file's checkio(attempts)."""

import os
import random
import runpy
import sys


def wording(move: object) -> str:
    """A move as the judge reads it. Anything else becomes one word, which the judge will quote."""
    if isinstance(move, (list, tuple)) and len(move) == 2:
        return " ".join("".join(repr(part).split()) for part in move)
    return "checkio:" + "".join(repr(move).split())


def main(path: str) -> None:
    # From here on, whatever the solution prints is debug output.
    moves = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    random.seed(os.environ.pop("GUESSWORK_SEED"))
    sys.path[0] = os.path.dirname(path)
    checkio = runpy.run_path(path, run_name="solution")["checkio"]
    attempts = []
    for line in sys.stdin:
        if line.strip() == "correct":
            return
        remainder, divisor = line.split()
        attempts.append((int(remainder), int(divisor)))
        print(wording(checkio(list(attempts))), file=moves, flush=True)


main(sys.argv.pop(1))
