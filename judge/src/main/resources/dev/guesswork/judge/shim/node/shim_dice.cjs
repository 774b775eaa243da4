// Makes every draw a function of the seed, and steers the first few to one end of their range.
"use strict";

const { callUnwatched } = require("./shim_loop.cjs");

// Later draws are free, so that a loop that draws until it likes the result comes to an end.
const STEERED_DRAWS = 16;
const HAIR = 1e-9;

let state = 0;
let drawsLeft = 0;
let isHighest = false;

/** @returns {number} 32 bits: a counter, mixed as in MurmurHash3 */
function nextBits() {
  state = (state + 0x9e3779b9) | 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** @returns {number} */
function nextFraction() {
  return (nextBits() * 2 ** 21 + (nextBits() >>> 11)) / 2 ** 53;
}

/**
 * @param {number} lowest
 * @param {number} highest
 * @param {() => number} free
 * @returns {number} one of the two, or a free draw
 */
function steered(lowest, highest, free) {
  if (drawsLeft === 0) return free();
  drawsLeft--;
  return isHighest ? highest : lowest;
}

/**
 * @template {ArrayBufferView} T
 * @param {T} view
 * @returns {T} the same view, filled
 */
function fill(view) {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  bytes.set(bytes.map(nextBits));
  return view;
}

/** The real functions still run, so that they refuse what they would refuse. */
function holdCrypto() {
  const crypto = require("crypto");
  const { randomBytes, randomInt, webcrypto } = crypto;
  Object.assign(crypto, {
    /** @type {(...values: any[]) => number | void} */
    randomInt(...values) {
      const callback = typeof values[values.length - 1] === "function" ? values.pop() : undefined;
      callUnwatched(randomInt, crypto, values);
      const [min, max] = values[1] === undefined ? [0, values[0]] : values;
      const drawn = steered(min, max - 1, () => min + Math.floor(nextFraction() * (max - min)));
      return callback ? process.nextTick(callback, undefined, drawn) : drawn;
    },
    /** @type {(size: number, callback?: Function) => Buffer | void} */
    randomBytes(size, callback) {
      const bytes = fill(callUnwatched(randomBytes, crypto, [size]));
      return callback ? process.nextTick(callback, null, bytes) : bytes;
    },
  });
  if (!webcrypto) return;
  const { getRandomValues } = webcrypto;
  Object.assign(webcrypto, {
    getRandomValues: (/** @type {Uint8Array} */ view) => fill(callUnwatched(getRandomValues, webcrypto, [view])),
  });
}

/**
 * @param {number} seed
 * @param {string} steer
 */
function hold(seed, steer) {
  state = seed;
  drawsLeft = steer === "free" ? 0 : STEERED_DRAWS;
  isHighest = steer === "highest";
  Math.random = () => steered(HAIR, 1 - HAIR, nextFraction);
  holdCrypto();
}

module.exports = { hold };
