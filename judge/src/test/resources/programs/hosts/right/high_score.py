# Habit: the win uses a word of a hint, and the hints add how near the guess was.
import random

secret = random.randint(1, 100)
while (guess := int(input("> "))) != secret:
    distance = "a little" if abs(guess - secret) < 5 else "much too"
    print(f"That is {distance} {'low' if guess < secret else 'high'}.")
print("A new high score!")
