# The first prompt differs from the later ones.
import random

secret = random.randint(1, 100)
guess = int(input("Start with any number from 1 to 100: "))
while guess != secret:
    print("Too high." if guess > secret else "Too low.")
    guess = int(input("Have another go: "))
print("Exactly right.")
