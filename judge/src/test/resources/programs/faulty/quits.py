"""Stops after one guess."""

print(50)
