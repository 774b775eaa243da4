# Fault: draws a new secret for every guess.
import random

while True:
    secret = random.randint(1, 100)
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == secret:
        print("Correct.")
        break
    print("Too high." if guess > secret else "Too low.")
