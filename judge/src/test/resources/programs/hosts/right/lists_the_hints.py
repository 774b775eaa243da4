# Habit: the win repeats the hints.
import random

secret = random.randint(1, 100)
story = ["Right. This is how it went:"]
while (guess := int(input("Guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
    story.append("Too low." if guess < secret else "Too high.")
print("\n".join(story))
