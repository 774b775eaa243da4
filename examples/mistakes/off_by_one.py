"""Classic, with a mistake on purpose, to show what the judge says."""

low: int = 1
high: int = 99
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "higher":
        low = guess + 1
    elif reply == "lower":
        high = guess - 1
    else:
        break
