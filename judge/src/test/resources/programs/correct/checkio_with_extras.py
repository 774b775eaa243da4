"""Prints, draws at random, returns a tuple, and has a self-check that must not run."""

import random


def checkio(attempts):
    print("attempts:", attempts)
    fits = [n for n in range(1, 101) if all(n % d == r for r, d in attempts)]
    return ((7, 9, 10)[len(attempts) % 3], random.choice(fits))


if __name__ == "__main__":
    raise SystemExit("the self-check ran")
