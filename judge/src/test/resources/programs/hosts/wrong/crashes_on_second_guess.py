# Fault: only the first guess is converted to a number, so the second one crashes.
import random

secret = random.randint(1, 100)
guess = int(input("Pick a number, 1 to 100: "))
while guess != secret:
    print("Too high." if guess > secret else "Too low.")
    guess = input("Pick another: ")
print("Correct.")
