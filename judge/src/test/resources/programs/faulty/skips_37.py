"""Wrong on one secret only."""

numbers = [n for n in range(1, 101) if n != 37]
while True:
    guess = numbers[len(numbers) // 2] if numbers else 36
    print(guess, flush=True)
    reply = input()
    if reply == "correct":
        break
    numbers = [n for n in numbers if (n > guess if reply == "higher" else n < guess)]
