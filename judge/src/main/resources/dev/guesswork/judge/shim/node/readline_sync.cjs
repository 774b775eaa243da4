// Stands in for the parts of the readline-sync package that games use. The judge types whole lines, so a key is the
// first character of one.
"use strict";

const { readLine } = require("./shim_input.cjs");

/**
 * @typedef {object} Options
 * @property {unknown} [limit] what an answer must match: a text, a number, a pattern, a test, or a list of those
 * @property {string} [limitMessage]
 * @property {unknown} [trueValue]
 * @property {unknown} [falseValue]
 * @property {string} [defaultInput]
 * @property {string} [prompt]
 * @property {boolean} [caseSensitive]
 * @property {boolean} [keepWhitespace]
 * @property {boolean} [guide] whether to list the keys after the question
 * @property {boolean | string} [cancel] a menu's last item
 */

const MENU_KEYS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** @type {Options} */
const defaults = { prompt: "> ", limitMessage: "Input another, please." };

/** @param {Options} [options] */
function setDefaultOptions(options) {
  return { ...Object.assign(defaults, options) };
}

/** @param {unknown} query */
function ask(query) {
  process.stdout.write(String(query));
  const line = readLine();
  if (line === null) throw new Error("The input has ended.");
  return line;
}

/** @type {(answer: string, wanted: unknown, options: Options) => boolean} */
function matches(answer, wanted = [], { caseSensitive }) {
  const fold = (/** @type {unknown} */ text) => (caseSensitive ? String(text) : String(text).toLowerCase());
  return [wanted].flat(Infinity).some((each) => {
    if (typeof each === "function") return each(answer);
    return each instanceof RegExp ? each.test(answer) : fold(each) === fold(answer);
  });
}

/** @type {(answer: string, options: Options) => string | boolean} */
function meaning(answer, options) {
  if (matches(answer, options.trueValue, options)) return true;
  return matches(answer, options.falseValue, options) ? false : answer;
}

/** @type {(query?: unknown, options?: Options) => string | boolean} */
function question(query = "", options = {}) {
  const all = { defaultInput: "", ...defaults, ...options };
  for (;;) {
    const line = ask(query);
    const answer = (all.keepWhitespace ? line : line.trim()) || String(all.defaultInput);
    if (!all.limit || matches(answer, all.limit, all)) return meaning(answer, all);
    console.log(String(all.limitMessage).split("$<lastInput>").join(answer));
  }
}

/** @param {(text: string) => number} parse */
function numberQuestion(parse) {
  const limit = (/** @type {string} */ answer) => !Number.isNaN(parse(answer));
  return (query = "", options = {}) =>
    parse(String(question(query, { limitMessage: "Input valid number, please.", ...options, limit })));
}

const questionInt = numberQuestion((text) => parseInt(text, 10));
const questionFloat = numberQuestion(parseFloat);

/** @param {Options} [options] */
function prompt(options) {
  return question({ ...defaults, ...options }.prompt, options);
}

/** @type {(isDone: (answer: string | boolean) => unknown, options?: Options) => void} */
function promptLoop(isDone, options) {
  while (!isDone(prompt(options)));
}

/**
 * Spells out each range such as `$<1-5>`.
 * @param {unknown} limit
 */
function keysOf(limit = []) {
  return [limit]
    .flat()
    .join("")
    .replace(/\$[<{](.)-(.)[>}]/g, (_, first, last) => {
      const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
      return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
    });
}

/**
 * The package ignores a wrong key in silence. This asks again, so that the judge sees that it was not taken.
 * @type {(query?: unknown, options?: Options) => string | boolean}
 */
function keyIn(query = "", options = {}) {
  const all = { ...defaults, ...options };
  const allowed = [...keysOf(all.limit)];
  for (;;) {
    const key = ask(query).charAt(0);
    if (allowed.length === 0 || matches(key, allowed, all)) return meaning(key, all);
  }
}

/** @type {(query: string, keys: string, options: Options) => string} */
function guided(query, keys, { guide }) {
  return guide === false ? query : `${query.replace(/[\s:]*$/, "")} ${keys}`;
}

/** @type {(query?: string, options?: Options) => string | boolean} */
function keyInYN(query = "Are you sure?", options = {}) {
  const answer = keyIn(guided(query, "[y/n]: ", options), { ...options, trueValue: "y", falseValue: "n" });
  return typeof answer === "boolean" ? answer : "";
}

/** @type {(query?: string, options?: Options) => string | boolean} */
function keyInYNStrict(query, options) {
  return keyInYN(query, { ...options, limit: "yn" });
}

/** @type {(query?: string, options?: Options) => void} */
function keyInPause(query = "Continue...", options = {}) {
  ask(guided(query, "(Hit any key)", options));
}

/** @type {(items: unknown[], query?: string, options?: Options) => number} */
function keyInSelect(items, query = "Choose one from list", options = {}) {
  const keys = [...MENU_KEYS.slice(0, items.length)];
  const menu = items.map((item, index) => `[${keys[index]}] ${item}`);
  if (options.cancel !== false) {
    keys.push("0");
    menu.push(`[0] ${typeof options.cancel === "string" ? options.cancel : "CANCEL"}`);
  }
  console.log(`\n${menu.join("\n")}\n`);
  const key = keyIn(guided(query, `[${keys.join(", ")}]: `, options), { limit: keys });
  return MENU_KEYS.indexOf(String(key).toUpperCase());
}

module.exports = {
  keyIn,
  keyInPause,
  keyInSelect,
  keyInYN,
  keyInYNStrict,
  prompt,
  promptLoop,
  question,
  questionFloat,
  questionInt,
  setDefaultOptions,
};
