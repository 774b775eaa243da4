"""Fault: it guesses at random."""

import random

while True:
    print(random.randint(1, 100), flush=True)
    if input() == "correct":
        break
