"""Words its hints in a way that no phrasebook knows, and offers no second game."""

import random

secret = random.randint(1, 100)
turn = 0
while turn < 7:
    if not (text := input("Dig where? ")).isdigit():
        continue
    turn += 1
    if int(text) == secret:
        print(f"Gold, after {turn} holes!")
        break
    print("Head north." if int(text) < secret else "Head south.")
else:
    print("The spade breaks.")
