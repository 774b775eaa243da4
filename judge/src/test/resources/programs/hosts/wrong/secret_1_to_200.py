# Fault: half the secrets are out of range.
import random

secret = random.randint(1, 200)
while (guess := int(input("Guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Right.")
