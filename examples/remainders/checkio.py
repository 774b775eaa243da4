"""Remainders as a checkio function: ask the divisor that splits the numbers best."""


def checkio(attempts: list[tuple[int, int]]) -> list[int]:
    fits = [n for n in range(1, 101) if all(n % d == r for r, d in attempts)]
    divisor = max(range(2, 11), key=lambda d: len({n % d for n in fits}))
    return [divisor, fits[0]]
