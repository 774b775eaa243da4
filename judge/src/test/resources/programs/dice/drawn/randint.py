"""Draws a whole number."""

import random

secret = random.randint(1, 100)
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it")
