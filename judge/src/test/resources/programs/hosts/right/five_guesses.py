# Five guesses are too few for best play, and a loss gets no word, but neither was asked for.
import random

secret = random.randint(1, 100)
for _ in range(5):
    guess = int(input("Guess: "))
    if guess == secret:
        print("Right.")
        break
    print("Too low." if guess < secret else "Too high.")
