# Every reply repeats the guess.
import random

secret = random.randint(1, 100)
print("I have a number from 1 to 100 in mind.")
while (guess := int(input("Which one? "))) != secret:
    size = "big" if guess > secret else "small"
    print(f"No, {guess} is too {size}.")
print(f"Yes, {guess} is right.")
