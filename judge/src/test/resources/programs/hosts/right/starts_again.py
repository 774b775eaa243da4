# Habit: a new game starts straight after a win, with the same prompt.
import os
import random

while True:
    secret = random.randint(1, int(os.environ["GUESSWORK_MAX"]))
    while (guess := int(input("What is your guess? "))) != secret:
        print("Too small." if guess < secret else "Too big.")
    print("You guessed it! Here comes another.")
