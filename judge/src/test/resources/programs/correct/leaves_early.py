"""Exits without reading the last reply."""

low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    if low == high:
        break
    reply = input()
    if reply == "correct":
        break
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
