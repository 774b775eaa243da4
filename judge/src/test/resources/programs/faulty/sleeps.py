"""Sleeps instead of moving."""

import time

time.sleep(600)
