# A right seventh guess is told that it has lost.
import random

secret = random.randint(1, 100)
for turn in range(1, 8):
    guess = int(input("Guess: "))
    if turn == 7 or guess == secret:
        print("Out of guesses!" if turn == 7 else "You win!")
        break
    print("Too low." if guess < secret else "Too high.")
