"""Prints a prompt before its move."""

low, high = 1, 100
while True:
    guess = (low + high) // 2
    print("Enter guess:", guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
