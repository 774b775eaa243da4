# Habit: a seed from the clock that changes only once a second.
import random
import time

random.seed(int(time.time()))
secret = random.randint(1, 100)
while (guess := int(input("Guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Right.")
