const terminal = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const tick = () => setTimeout(tick, 1);
const ask = () => terminal.question("Guess? ", ask);
tick();
ask();
