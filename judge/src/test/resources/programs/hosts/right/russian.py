# Speaks Russian, in Cyrillic script, and repeats the secret on a win.
import random

secret = random.randint(1, 100)
print("У меня есть число от 1 до 100.")
while (guess := int(input("Ваш вариант: "))) != secret:
    size = "больше" if guess < secret else "меньше"
    print(f"Мимо, моё число {size}.")
print(f"Верно, это {secret}!")
