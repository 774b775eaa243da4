# The fifth guess ends the game with no hint, so a loss looks like a win.
import random

secret = random.randint(1, 100)
for left in range(4, -1, -1):
    guess = int(input("Guess: "))
    if guess == secret or left == 0:
        break
    print("Too low." if guess < secret else "Too high.")
print("Game over.")
