# The prompt, the hints and the win all show a counter.
import itertools
import random

secret = random.randint(1, 100)
for turn in itertools.count(1):
    guess = int(input(f"Turn {turn}, your number (1-100): "))
    if guess == secret:
        print(f"Found it on turn {turn}.")
        break
    side = "high" if guess > secret else "low"
    print(f"Miss {turn}: too {side}.")
