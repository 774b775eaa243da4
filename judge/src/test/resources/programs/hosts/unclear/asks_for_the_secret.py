# A game for two people, one of whom types the secret.
secret = int(input("Secret: "))
while (guess := int(input("Guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Right.")
