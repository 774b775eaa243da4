// Puts our stand-ins in the place of the packages that beginners read input with. It does so even where those are
// installed, because they would go around the judge, and ask at the teacher's terminal.
"use strict";

const Module = require("module");
const { pathToFileURL } = require("url");

const STAND_INS = new Map([
  ["prompt-sync", `${__dirname}/prompt_sync.cjs`],
  ["readline-sync", `${__dirname}/readline_sync.cjs`],
]);

/** Makes `require` find them. */
function provide() {
  const real = Reflect.get(Module, "_resolveFilename");
  Object.assign(Module, {
    /** @type {(name: string, ...rest: unknown[]) => string} */
    _resolveFilename: (name, ...rest) => STAND_INS.get(name) || real.call(Module, name, ...rest),
  });
}

/**
 * The hook that makes `import` find them.
 * @param {string} name
 * @param {object} context
 * @param {(name: string, context: object) => unknown} next
 */
function resolve(name, context, next) {
  const standIn = STAND_INS.get(name);
  return next(standIn ? pathToFileURL(standIn).href : name, context);
}

module.exports = { provide, resolve };
