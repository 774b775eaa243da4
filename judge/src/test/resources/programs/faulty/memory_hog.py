"""Fills 400 MiB and then waits."""

import time

hoard = b"x" * (400 << 20)
time.sleep(600)
