"""A right game, in German."""

import random

zahl: int = random.randint(1, 100)
while (tipp := int(input("Dein Tipp: "))) != zahl:
    print("Zu klein." if tipp < zahl else "Zu groß.")
print("Richtig!")
