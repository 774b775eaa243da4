// A duel referee, with CodinGame's readline.
/* global readline */
let secret = Number(readline());
const turns = Number(readline());
let low = 1;
let high = 100;

for (let turn = 0; turn < turns; turn++) {
  const guess = Number(readline());
  const isJerry = turn % 2 === 1;
  if (isJerry && guess === secret) {
    if (secret < high) secret++;
    else if (secret > low) secret--;
  }
  if (secret > guess) {
    low = guess + 1;
    console.log("Higher");
  } else if (secret < guess) {
    high = guess - 1;
    console.log("Lower");
  } else {
    console.log("Correct!");
  }
}
