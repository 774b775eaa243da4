"""One thread waits for input while the other takes its time."""

import queue
import sys
import threading
import time

replies = queue.Queue()
threading.Thread(target=lambda: [replies.put(line.strip()) for line in sys.stdin]).start()
time.sleep(0.3)
low, high, reply = 1, 100, ""
while reply != "correct":
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = replies.get()
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
