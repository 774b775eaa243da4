"""Forgets the shift up."""

secret = int(input())
low, high = 1, 100
for turn in range(int(input())):
    guess = int(input())
    if turn % 2 == 1 and guess == secret:
        secret += -1 if secret > low else 0
    if secret > guess:
        low = guess + 1
    elif secret < guess:
        high = guess - 1
    print("Higher" if secret > guess else "Lower" if secret < guess else "Correct!")
