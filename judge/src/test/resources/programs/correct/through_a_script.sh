#!/bin/sh
# Starts the real program after a pause.
here=$(sleep 0.1 && dirname "$0")
python3 "$here/input_flushes.py"
