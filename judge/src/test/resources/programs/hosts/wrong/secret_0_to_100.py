# Fault: the secret is drawn from 0 to 100.
import random

secret = random.randint(0, 100)
while True:
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == secret:
        print("Correct.")
        break
    print("Too high." if guess > secret else "Too low.")
