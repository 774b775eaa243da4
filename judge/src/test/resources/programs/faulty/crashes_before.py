"""Crashes when one number is left."""

low, high = 1, 100
while True:
    guess = low + (high - low) ** 2 // (2 * (high - low))
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
