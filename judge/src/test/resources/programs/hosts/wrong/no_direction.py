# Fault: says how near a guess is, but never whether it is too high or too low.
import random

secret = random.randint(1, 100)
while True:
    distance = abs(int(input("Pick a number, 1 to 100: ")) - secret)
    if distance == 0:
        print("Correct.")
        break
    print("Warm." if distance < 8 else "Cold.")
