// Draws from the system's entropy, and asks as in a browser.
/* global prompt */
const secret = require("crypto").randomInt(1, 101);
for (let guess; guess !== secret;) {
  guess = Number(prompt("Guess:"));
  console.log(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
}
