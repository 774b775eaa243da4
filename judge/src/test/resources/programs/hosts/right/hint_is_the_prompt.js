// The hint doubles as the next prompt, and a guess outside the range is refused.
const readline = require("node:readline");

const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
const secret = 1 + Math.floor(Math.random() * 100);

function check(line) {
  const guess = Number(line);
  if (guess === secret) {
    console.log("🎉 That is my number.");
    terminal.close();
  } else if (guess >= 1 && guess <= 100) {
    terminal.question(guess > secret ? "Too high, what next? " : "Too low, what next? ", check);
  } else {
    terminal.question("Stay within 1 to 100: ", check);
  }
}

terminal.question("Which number from 1 to 100 is mine? ", check);
