"""Scales a fraction, from a generator of its own."""

from random import Random

secret = int(Random().random() * 100) + 1
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it")
