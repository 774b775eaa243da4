# Fault: "too high" and "too low" are swapped.
import random

secret = random.randint(1, 100)
while True:
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == secret:
        print("Correct.")
        break
    print("Too high." if guess < secret else "Too low.")
