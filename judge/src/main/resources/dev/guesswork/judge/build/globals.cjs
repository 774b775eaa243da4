// Gives a program CodinGame's readline, print and printErr, and a browser's prompt and alert.
"use strict";

const fs = require("fs");

/** @returns {string | null} the next line of standard input, or null at its end */
function readline() {
  const bytes = [];
  const one = Buffer.alloc(1);
  for (;;) {
    let length;
    try {
      length = fs.readSync(0, one, 0, 1, null);
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "EAGAIN") continue;
      if (code !== "EOF") throw error;
      length = 0;
    }
    if (length === 0 && bytes.length === 0) return null;
    if (length === 0 || one[0] === 0x0a) return Buffer.from(bytes).toString();
    bytes.push(one.readUInt8());
  }
}

/**
 * @param {string} question
 * @returns {string | null} the answer
 */
function prompt(question = "") {
  console.log(question);
  return readline();
}

Object.assign(globalThis, { readline, print: console.log, printErr: console.error, prompt, alert: console.log });
