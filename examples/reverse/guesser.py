low, high = 1, 100
input("Think of a number from 1 to 100, and press Enter.")
while True:
    guess = (low + high) // 2
    reply = input(f"Is it {guess}? Type h if that is too high, l if it is too low, or c: ")
    if reply == "c":
        break
    if reply == "h":
        high = guess - 1
    elif reply == "l":
        low = guess + 1
print("I knew it!")
