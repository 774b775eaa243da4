"""Moves without listening."""

while True:
    print(50)
