"""Has two mistakes on purpose: 100 is never drawn, and a word crashes it."""

import random

again = "y"
while again == "y":
    secret = random.randrange(1, 100)
    for turn in range(1, 8):
        guess = int(input("Guess: "))
        if guess == secret:
            print(f"Correct, in {turn} tries.")
            break
        print("Go higher." if guess < secret else "Go lower.")
    else:
        print("No tries left.")
    again = input("Another game? (y/n) ")
