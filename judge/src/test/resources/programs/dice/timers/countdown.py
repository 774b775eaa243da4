"""One thread ends the game after a minute, and another ticks. Only the pauses of the game may be skipped."""

import os
import random
import threading
import time


def count_down():
    time.sleep(60)
    print("Time is up")
    os._exit(0)


def tick():
    while True:
        time.sleep(10)
        print("Tick")


threading.Thread(target=count_down, daemon=True).start()
threading.Thread(target=tick, daemon=True).start()
time.sleep(3)
secret = random.randint(1, 100)
while (guess := int(input("Guess: "))) != secret:
    time.sleep(2)
    print("Too low" if guess < secret else "Too high")
print("You got it")
