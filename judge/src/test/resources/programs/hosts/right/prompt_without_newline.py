# The prompt ends without a newline.
import random

secret = random.randint(1, 100)
while True:
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == secret:
        print("That is correct.")
        break
    print("That is too high." if guess > secret else "That is too low.")
