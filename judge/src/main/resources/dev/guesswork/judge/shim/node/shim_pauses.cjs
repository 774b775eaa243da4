// Skips the pauses that a game makes for effect, and keeps those of its timers. A timer that was pending while the
// program waited for a line is a time limit or a ticker, so it stays real, as does any that it sets in its turn.
"use strict";

const clock = require("./shim_clock.cjs");
const background = require("./shim_background.cjs");
const input = require("./shim_input.cjs");
const loop = require("./shim_loop.cjs");

/** @typedef {import("./shim_loop.cjs").Timer} Timer */
/** @typedef {import("readline").Interface} Reader */

const { clearTimeout } = globalThis;
/** @type {Map<Timer, number>} the timers that may be skipped, and when each is due */
const pauses = new Map();
/** @type {Set<Reader>} the open interfaces on standard input */
const readers = new Set();
/** @type {WeakSet<Reader>} those whose question has no answer yet */
const asking = new WeakSet();
// Apart from the program's clock, whose readings must not change the order of its timers.
let now = 0;
let isInRealTimer = false;

/** An open readline interface keeps the stream flowing between its questions, so that alone says nothing. */
function isWaitingForLine() {
  const stream = input.activeStream();
  if (!stream) return false;
  if (stream.listenerCount("data") + stream.listenerCount("readable") > readers.size) return true;
  return [...readers].some((reader) => asking.has(reader) || reader.listenerCount("line") > 0);
}

/**
 * Moves the time on to a pause's end, whether it was skipped or was so short that it ended by itself.
 * @param {Timer} timer
 */
function reach(timer) {
  const due = Math.max(now, pauses.get(timer) || now);
  clock.advance(due - now);
  now = due;
  if (timer._repeat) pauses.set(timer, now + timer._repeat);
}

function skipNextPause() {
  isInRealTimer = false;
  if (isWaitingForLine()) {
    pauses.clear();
    background.announceIfOnlyTheseRemain([...readers].some((reader) => asking.has(reader)));
  }
  for (const timer of pauses.keys()) if (timer._destroyed) pauses.delete(timer);
  const [next] = [...pauses].filter(([timer]) => timer.hasRef()).sort((a, b) => a[1] - b[1]);
  if (!next) return;

  const [timer] = next;
  const { _onTimeout: callback, _timerArgs: values = [] } = timer;
  reach(timer);
  if (timer._repeat) timer.refresh();
  else clearTimeout(timer);
  loop.checkSoon();
  callback.apply(timer, values);
}

/** @param {Reader} reader */
function follow(reader) {
  readers.add(reader);
  reader.once("close", () => readers.delete(reader));
  const answered = () => asking.delete(reader);
  // A proxy keeps the property by which util.promisify knows how to call the method.
  reader.question = new Proxy(reader.question, {
    apply(question, self, values) {
      asking.add(reader);
      const callback = values[values.length - 1];
      if (typeof callback === "function") {
        values[values.length - 1] = (/** @type {string} */ answer) => {
          answered();
          callback(answer);
        };
      }
      const promise = Reflect.apply(question, self, values);
      return promise && promise.finally(answered);
    },
  });
}

/** @param {{ createInterface: Function }} readline */
function followReaders(readline) {
  const { createInterface } = readline;
  readline.createInterface = (/** @type {unknown[]} */ ...options) => {
    const reader = createInterface(...options);
    if (reader.input && reader.input.fd === 0) follow(reader);
    return reader;
  };
}

function skipAtomicsWait() {
  const { wait } = Atomics;
  Object.assign(Atomics, {
    /** @type {(cells: Int32Array, index: number, value: number, timeout: number) => string} */
    wait(cells, index, value, timeout) {
      if (!Number.isFinite(timeout) || loop.hasParallelWork()) return wait(cells, index, value, timeout);
      const result = wait(cells, index, value, 0);
      if (result === "timed-out") clock.advance(Math.max(timeout, 0));
      return result;
    },
  });
}

function skip() {
  const readline = require("readline");
  followReaders(readline);
  if (readline.promises) followReaders(readline.promises);
  skipAtomicsWait();
  input.onBlocking(() => {
    pauses.clear();
    background.adoptPending();
  });
  loop.watch({
    onIdle: skipNextPause,
    onTimerSet(timer) {
      if (!isInRealTimer) pauses.set(timer, now + timer._idleTimeout);
    },
    onTimerFired(timer) {
      isInRealTimer = !pauses.has(timer);
      if (isInRealTimer) clock.advance(timer._idleTimeout);
      else reach(timer);
    },
  });
  background.watch();
}

module.exports = { skip };
