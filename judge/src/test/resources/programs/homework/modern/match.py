low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    match reply:
        case "higher":
            low = guess + 1
        case "lower":
            high = guess - 1
        case _:
            break
