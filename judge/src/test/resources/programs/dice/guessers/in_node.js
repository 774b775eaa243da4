// Fault: it guesses at random.
/* global readline */
do {
  console.log(String(Math.floor(Math.random() * 100) + 1));
} while (readline() !== "correct");
