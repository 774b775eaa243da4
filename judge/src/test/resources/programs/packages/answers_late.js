// A time limit, a ticker and a stopwatch run beside a game that answers from short timers.
const terminal = require("readline").createInterface({ input: process.stdin });
setTimeout(() => process.exit(1), 60_000);
setInterval(() => console.log("Tick"), 10_000);
setInterval(() => {}, 15);

function spell(text) {
  const letters = [...text];
  const typing = setInterval(() => {
    process.stdout.write(letters.shift());
    if (letters.length === 0) clearInterval(typing);
  }, 10);
}

terminal.on("line", (line) => setTimeout(spell, 50, `Not ${line}`));
console.log("Guess?");
