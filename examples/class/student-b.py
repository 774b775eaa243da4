"""A game with a mistake on purpose: its hints are swapped."""

import random

secret: int = random.randint(1, 100)
while (guess := int(input("Guess: "))) != secret:
    print("Too high!" if guess < secret else "Too low!")
print("Well done!")
