# Allows 7 guesses and reveals the secret on losing.
import random

secret = random.randint(1, 100)
print("Find my number from 1 to 100 within 7 guesses.")
for _ in range(7):
    guess = int(input("Guess: "))
    if guess == secret:
        print("Correct, you beat me.")
        break
    print("Too high." if guess > secret else "Too low.")
else:
    print(f"That was your last guess. The correct answer is {secret}.")
