# Fault: the secret is drawn from 1 to 101.
import random

secret = random.randint(1, 101)
while True:
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == secret:
        print("Correct.")
        break
    print("Too high." if guess > secret else "Too low.")
