# Asks for a name first and uses it in every reply.
import random

name = input("Who is playing? ")
secret = random.randint(1, 100)
print(f"Welcome, {name}. My number is somewhere from 1 to 100.")
while (guess := int(input("Your guess: "))) != secret:
    side = "high" if guess > secret else "low"
    print(f"Sorry {name}, that is too {side}.")
print(f"Nicely done, {name}, that is it.")
