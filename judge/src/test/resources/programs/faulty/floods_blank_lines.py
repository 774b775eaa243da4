"""Prints blank lines for ever."""

while True:
    print("\n" * 1000)
