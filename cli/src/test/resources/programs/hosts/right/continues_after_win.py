# Fault: keeps asking after a win and finally reports a loss.
import random

secret = random.randint(1, 100)
for _ in range(10):
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == secret:
        print("Correct.")
    else:
        print("Too high." if guess > secret else "Too low.")
print(f"You lost. My number is {secret}.")
