# Here "lower" describes the guess, so it means the player should go higher.
import random

secret = random.randint(1, 100)
while True:
    guess = int(input("Name a number from 1 to 100: "))
    if guess == secret:
        print("Your guess is equal to my number.")
        break
    side = "lower" if guess < secret else "higher"
    print(f"Your guess is {side} than my number.")
