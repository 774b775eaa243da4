# Habit: a question comes between two guesses.
import random

secret = random.randint(1, 100)
tries = 0
while (guess := int(input("Guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
    if (tries := tries + 1) == 3:
        input("Do you want a hint? (y/n) ")
print("Right.")
