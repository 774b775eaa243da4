# Asks for a difficulty by name and repeats the question until it gets one.
import random

LIMITS = {"easy": 12, "hard": 7}
level = ""
while level not in LIMITS:
    level = input("Level (easy/hard): ").strip().lower()
secret = random.randint(1, 100)
for _ in range(LIMITS[level]):
    guess = int(input("A number from 1 to 100: "))
    if guess == secret:
        print("Correct, the game is yours.")
        break
    print("Go lower." if guess > secret else "Go higher.")
else:
    print("No tries remain.")
