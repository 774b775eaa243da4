"""The classic game, as set for homework."""

import random

secret: int = random.randint(1, 100)
print("I am thinking of a number from 1 to 100.")
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("You got it!")
