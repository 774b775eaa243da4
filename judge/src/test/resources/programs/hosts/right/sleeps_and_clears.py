# Sleeps and clears the screen before each reply, then waits for Enter after the win.
import random
import time

secret = random.randint(1, 100)
guess = None
while guess != secret:
    guess = int(input("Try a number from 1 to 100: "))
    print("Let me see...", flush=True)
    time.sleep(0.3)
    print("\033[2J\033[H", end="")
    if guess != secret:
        print("Too high." if guess > secret else "Too low.")
input("Correct. Enter closes the game.")
