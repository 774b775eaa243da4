"""The game is in a thread, while the main one counts the seconds."""

import os
import random
import threading
import time


def play():
    secret = random.randint(1, 100)
    while (guess := int(input("Guess: "))) != secret:
        time.sleep(2)
        print("Too low" if guess < secret else "Too high")
    print("You got it")
    os._exit(0)


threading.Thread(target=play, daemon=True).start()
for _ in range(20):
    time.sleep(3)
    print("Tick")
print("Time is up")
