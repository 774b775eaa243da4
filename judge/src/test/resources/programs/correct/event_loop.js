// Moves from a timer, while it is already listening.
let [low, high] = [1, 100];
const guess = () => Math.floor((low + high) / 2);
setTimeout(() => console.log(guess()), 100);
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (reply) => {
    if (reply === "correct") return;
    if (reply === "higher") low = guess() + 1;
    else high = guess() - 1;
    console.log(guess());
  });
