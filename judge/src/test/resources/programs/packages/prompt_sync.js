const prompt = require("prompt-sync")({ sigint: true });
console.log(prompt("Name? ", "nobody"), prompt("Guess? "));
