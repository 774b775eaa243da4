"""Writes 3 MiB to standard error."""

import sys

print("x" * (3 << 20), file=sys.stderr)
low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
