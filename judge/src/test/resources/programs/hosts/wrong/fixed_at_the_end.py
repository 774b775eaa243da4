# Fault: the secret is always the largest number.
secret = 100
while (guess := int(input("Guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Right.")
