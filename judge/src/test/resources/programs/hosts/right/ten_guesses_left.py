# Allows 10 guesses and counts them down, with singular and plural.
import random

secret = random.randint(1, 100)
for left in range(9, -1, -1):
    guess = int(input("Choose from 1 to 100: "))
    if guess == secret:
        print("You have found it.")
        break
    side = "high" if guess > secret else "low"
    noun = "guess" if left == 1 else "guesses"
    print(f"Too {side}, {left} {noun} left.")
else:
    print("I win this time.")
