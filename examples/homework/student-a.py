"""Does all that the assignment in the teachers' page demands."""

import random


def read_guess() -> int:
    while not (text := input("Your guess: ")).isdigit() or not 1 <= int(text) <= 100:
        print("Type a whole number from 1 to 100.")
    return int(text)


def play() -> None:
    secret = random.randint(1, 100)
    for turn in range(1, 8):
        guess = read_guess()
        if guess == secret:
            print(f"You got it! Guesses: {turn}")
            return
        print("Too low." if guess < secret else "Too high.")
    print(f"You lost. It was {secret}.")


play()
while input("Play again? (y/n) ") == "y":
    play()
