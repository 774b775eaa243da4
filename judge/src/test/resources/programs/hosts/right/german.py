# Speaks German, and its hints describe the secret rather than the guess.
import random

secret = random.randint(1, 100)
print("Meine Zahl liegt im Bereich von 1 bis 100.")
tries = 1
while (guess := int(input("Was tippst du? "))) != secret:
    tries += 1
    size = "größer" if guess < secret else "kleiner"
    print(f"Daneben, meine Zahl ist {size}.")
print(f"Stimmt! Das war Versuch Nummer {tries}.")
