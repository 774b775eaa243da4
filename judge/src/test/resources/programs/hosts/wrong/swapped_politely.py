# Fault: the hints are swapped, in whole sentences.
import random

secret = random.randint(1, 100)
while (guess := int(input("Guess: "))) != secret:
    print("You need to guess lower." if guess < secret else "Please try a higher number next time.")
print("Right.")
