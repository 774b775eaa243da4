"""Draws from the system's entropy."""

import secrets

secret = secrets.randbelow(100) + 1
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it")
