/* global console, process */
import { createInterface } from "node:readline/promises";
import makePrompt from "prompt-sync";
import { question } from "readline-sync";

const answers = [makePrompt()("A? "), question("B? ")];
const terminal = createInterface({ input: process.stdin, output: process.stdout });
console.log(...answers, await terminal.question("C? "));
terminal.close();
