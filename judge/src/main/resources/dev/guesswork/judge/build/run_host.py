"""Runs a game that was written for people: with no pauses, and with random numbers that a replay repeats."""

import os
import random
import sys
import time


def main(path: str) -> None:
    random.seed(os.environ.pop("GUESSWORK_SEED"))
    vars(time)["sleep"] = lambda seconds: None
    sys.argv[0] = path
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    game = sys.modules["__main__"] = type(sys)("__main__")
    game.__file__ = path
    try:
        exec(code, vars(game))
    except Exception as error:
        # Reported as Python would, less this file's own frame.
        frames = error.__traceback__
        error.__traceback__ = frames.tb_next if frames else None
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


main(sys.argv.pop(1))
