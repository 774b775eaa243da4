low, high = 1, 10**9
while low < high:
    middle = (low + high) // 2
    print("?", middle, flush=True)
    if input() == "YES":
        low = middle + 1
    else:
        high = middle
print("!", low)
