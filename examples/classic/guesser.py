"""Classic: guess the middle of what is left."""

import os

low: int = int(os.environ.get("GUESSWORK_MIN", "1"))
high: int = int(os.environ.get("GUESSWORK_MAX", "100"))
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "higher":
        low = guess + 1
    elif reply == "lower":
        high = guess - 1
    else:
        break
