"""A duel referee."""

secret: int = int(input())
low, high = 1, 100
for turn in range(int(input())):
    guess = int(input())
    if turn % 2 == 1 and guess == secret:
        if secret < high:
            secret += 1
        elif secret > low:
            secret -= 1
    if secret > guess:
        low = guess + 1
        print("Higher")
    elif secret < guess:
        high = guess - 1
        print("Lower")
    else:
        print("Correct!")
