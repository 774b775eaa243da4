# Habit: the player chooses the range first.
import random

secret = random.randint(int(input("From: ")), int(input("To: ")))
while (guess := int(input("Guess: "))) != secret:
    print("Up." if guess < secret else "Down.")
print("Yes.")
