guess = 2
print(guess, flush=True)
while (reply := input()) != "yes":
    guess += {"up": 1, "down": -1}[reply]
    print(guess, flush=True)
