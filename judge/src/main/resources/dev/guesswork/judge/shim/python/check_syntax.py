"""Fails with Python's own message if a file has a syntax error. It runs nothing and writes nothing."""

import os
import sys
import traceback


def main(path: str) -> None:
    with open(path, "rb") as source:
        try:
            compile(source.read(), os.path.basename(path), "exec")
        except (SyntaxError, ValueError) as error:
            sys.exit("".join(traceback.format_exception_only(type(error), error)))


main(sys.argv[1])
