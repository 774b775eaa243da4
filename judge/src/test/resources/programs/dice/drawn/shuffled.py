"""Seeds with no argument, and takes the top card of a shuffled pack."""

import random

random.seed()
pack = list(range(1, 101))
random.shuffle(pack)
secret = pack[0]
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("You got it")
