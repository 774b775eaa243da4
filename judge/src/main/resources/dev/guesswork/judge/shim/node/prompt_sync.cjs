// Stands in for the prompt-sync package. Its settings are all about terminals, so they are ignored.
"use strict";

const { readLine } = require("./shim_input.cjs");

/**
 * @param {unknown} [question] or an object of options, as either argument may be
 * @param {unknown} [fallback] what an empty line stands for
 * @returns {unknown} null at the end of the input
 */
function prompt(question, fallback) {
  process.stdout.write(String(option(question, "ask") || ""));
  const line = readLine();
  return line === null ? null : line || option(fallback, "value") || "";
}

/**
 * @param {unknown} argument
 * @param {string} name
 */
function option(argument, name) {
  return argument && typeof argument === "object" ? Reflect.get(argument, name) : argument;
}

module.exports = () => Object.assign(prompt, { hide: prompt });
