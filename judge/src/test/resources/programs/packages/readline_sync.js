const ask = require("readline-sync");
const level = ask.keyInSelect(["Easy", "Hard"], "Level?");
const guess = ask.questionInt("Guess? ");
console.log(level, guess + 1, ask.keyInYN("Again?"));
