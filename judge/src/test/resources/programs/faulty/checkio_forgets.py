"""Asks the same divisor every time, and so repeats its guess."""


def checkio(attempts):
    return [2, next(n for n in range(1, 101) if all(n % d == r for r, d in attempts))]
