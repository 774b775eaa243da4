// Takes its secret from the clock.
/* global prompt */
const secret = (new Date().getMilliseconds() % 100) + 1;
for (let guess; guess !== secret;) {
  guess = Number(prompt("Guess:"));
  console.log(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
}
