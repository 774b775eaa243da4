"""Prints its move instead of returning it."""


def checkio(attempts):
    print([2, len(attempts)])
