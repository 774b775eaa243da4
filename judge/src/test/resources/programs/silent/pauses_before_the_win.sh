#!/bin/bash
# It has no shim to say when it reads, and pauses after a blank line.
secret=$((RANDOM % 8 + 1))
while printf 'Your guess: ' && read -r guess && ((guess != secret)); do
    if ((guess < secret)); then echo "Too low."; else echo "Too high."; fi
done
echo
sleep 0.3
echo "Correct!"
