// Tells the timers that run beside a game, such as a time limit or a ticker, from those that are about to answer.
"use strict";

const { executionAsyncResource } = require("async_hooks");
const input = require("./shim_input.cjs");
const loop = require("./shim_loop.cjs");

/** @typedef {import("./shim_loop.cjs").Timer} Timer */

const LONGEST_FOR_EFFECT = 5000;
const SLOWEST_ANIMATION = 250;

/** @type {WeakSet<Timer>} those that have outlived a wait for input, and any that they set in their turn */
const known = new WeakSet();
/** @type {WeakMap<Timer, number>} how much had been printed when each last fired */
const printedBefore = new WeakMap();

/** @param {Timer} timer */
function isBackground(timer) {
  if (known.has(timer)) return true;
  if (!timer._repeat) return timer._idleTimeout > LONGEST_FOR_EFFECT;
  // A fast interval may be spelling out the answer, until it fires and prints nothing.
  return timer._repeat > SLOWEST_ANIMATION || printedBefore.get(timer) === process.stdout.bytesWritten;
}

function adoptPending() {
  for (const timer of loop.pendingTimers()) known.add(timer);
}

/**
 * For a program that is listening for a line, and has nothing to run now.
 * @param {boolean} hasAsked whether it has put a question, and does not merely listen all the time
 */
function announceIfOnlyTheseRemain(hasAsked) {
  const timers = loop.pendingTimers();
  const stream = input.activeStream();
  const hasNothingToAnswer = hasAsked && stream && stream.bytesRead === 0;
  if (timers.length > 0 && (hasNothingToAnswer || timers.every(isBackground))) {
    adoptPending();
    input.announce();
  }
}

function watch() {
  loop.watch({
    onTimerSet(timer) {
      if (known.has(/** @type {Timer} */ (executionAsyncResource()))) known.add(timer);
    },
    onTimerFired(timer) {
      printedBefore.set(timer, process.stdout.bytesWritten);
    },
  });
}

module.exports = { adoptPending, announceIfOnlyTheseRemain, watch };
