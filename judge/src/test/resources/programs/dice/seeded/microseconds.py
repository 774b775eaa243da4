"""Takes its secret from the clock."""

from datetime import datetime

secret = datetime.now().microsecond % 100 + 1
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it")
