# Fault: exits on the right guess without announcing the win.
import random

secret = random.randint(1, 100)
while True:
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == secret:
        break
    print("Too high." if guess > secret else "Too low.")
