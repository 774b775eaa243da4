// Scales Math.random(), and listens for lines.
const terminal = require("readline").createInterface({ input: process.stdin });
const secret = Math.floor(Math.random() * 100) + 1;

console.log("Guess:");
terminal.on("line", (line) => {
  const guess = Number(line);
  console.log(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
  if (guess === secret) process.exit();
});
