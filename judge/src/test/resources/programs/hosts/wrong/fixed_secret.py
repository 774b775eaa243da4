# Fault: the secret is the same in every run.
SECRET = 37

while True:
    guess = int(input("Pick a number, 1 to 100: "))
    if guess == SECRET:
        print("Correct.")
        break
    print("Too high." if guess > SECRET else "Too low.")
