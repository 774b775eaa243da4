# Wraps the prompt and the replies in ANSI colour codes.
import random


def paint(code, text):
    return f"\033[{code}m{text}\033[0m"


secret = random.randint(1, 100)
while (guess := int(input(paint("1;33", "Number from 1 to 100: ")))) != secret:
    print(paint(31, "Too high.") if guess > secret else paint(34, "Too low."))
print(paint(32, "Spot on."))
