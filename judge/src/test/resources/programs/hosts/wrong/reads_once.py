# Fault: the loop never reads a second guess.
import random

secret = random.randint(2, 99)
guess = int(input("Guess: "))
while guess != secret:
    print("Too low." if guess < secret else "Too high.")
