// A time limit and a ticker run beside the game. Only the pauses of the game may be skipped.
const { setTimeout: pause } = require("timers/promises");
const terminal = require("readline/promises").createInterface({ input: process.stdin, output: process.stdout });
const secret = Math.floor(Math.random() * 100) + 1;

async function play() {
  await pause(3000);
  for (let guess; guess !== secret;) {
    guess = Number(await terminal.question("Guess: "));
    await pause(2000);
    console.log(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
  }
  process.exit();
}

setTimeout(() => {
  console.log("Time is up");
  process.exit();
}, 60_000);
setInterval(() => console.log("Tick"), 10_000);
play();
