"""Ends moves with CRLF, between blank lines."""

low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(f"\r\n\r\n  {guess} \r\n\r", flush=True)
    reply = input()
    if reply == "correct":
        break
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
