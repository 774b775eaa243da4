"""An illegal move comes first, so it decides."""

print(0, flush=True)
while True:
    pass
