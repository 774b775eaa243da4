"""Unlike input(), readline() does not flush."""

import sys

print(50)
sys.stdin.readline()
