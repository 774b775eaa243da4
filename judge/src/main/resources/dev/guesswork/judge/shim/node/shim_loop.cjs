// Watches the event loop: which timers are pending, and when it has nothing to run until a timer or input wakes it.
"use strict";

const { createHook } = require("async_hooks");

/**
 * A timer, with the fields that Node keeps to itself.
 * @typedef {NodeJS.Timeout & {
 *   _destroyed: boolean, _idleTimeout: number, _repeat: number | null, _onTimeout: Function, _timerArgs?: unknown[]
 * }} Timer
 */

/**
 * @typedef {object} Watcher
 * @property {() => void} [onIdle] nothing is left to run, unless it is a timer
 * @property {(timer: Timer) => void} [onTimerSet]
 * @property {(timer: Timer) => void} [onTimerFired]
 */

// Work that is over before the loop goes on, or that Node lists while it is under way.
const VISIBLE_WORK =
  /^(PROMISE|TickObject|Microtask|Immediate|MESSAGEPORT|(PIPE|WRITE|SIGNAL)WRAP|FSREQ\w+|FILEHANDLE\w*)$/;

const { setImmediate } = globalThis;
/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Watcher[]} */
const watchers = [];
let hasHiddenWork = false;
let isCheckDue = false;
// Our own check must not count as work, or each would call for another. This is NaN while it is being made.
let checkId = 0;

/** @returns {Timer[]} in the order of their making */
function pendingTimers() {
  for (const [id, timer] of timers) if (timer._destroyed) timers.delete(id);
  return [...timers.values()];
}

/** @returns {string[]} an item for each request or handle that is no standard stream. Before 16.14 they have no names. */
function activeInOldNode() {
  /** @type {{ fd?: number }[]} */
  const all = ["_getActiveRequests", "_getActiveHandles"].flatMap((list) => Reflect.get(process, list).call(process));
  return all.filter(({ fd = Infinity }) => fd > 2).map(() => "unknown");
}

/**
 * @param {string[]} harmless the kinds of resource to overlook, beside the standard streams and timers
 * @returns {boolean} whether a file operation, an unfinished write, a worker or a child process may be under way
 */
function isBusy(...harmless) {
  const active = process.getActiveResourcesInfo ? process.getActiveResourcesInfo() : activeInOldNode();
  return hasHiddenWork || active.some((kind) => !["PipeWrap", "Timeout", ...harmless].includes(kind));
}

/** @returns {boolean} whether anything can go on while this thread is blocked */
function hasParallelWork() {
  return isBusy("Immediate", "CloseReq");
}

/** Looks at the loop once the callbacks and promises now due have run. */
function checkSoon() {
  if (isCheckDue) return;
  isCheckDue = true;
  checkId = NaN;
  setImmediate(() => {
    isCheckDue = false;
    if (!isBusy()) for (const watcher of watchers) if (watcher.onIdle) watcher.onIdle();
  });
}

const hook = createHook({
  init(id, type, _trigger, resource) {
    if (Number.isNaN(checkId)) {
      checkId = id;
    } else if (type === "Timeout") {
      const timer = /** @type {Timer} */ (resource);
      timers.set(id, timer);
      for (const watcher of watchers) if (watcher.onTimerSet) watcher.onTimerSet(timer);
    } else if (!VISIBLE_WORK.test(type)) {
      hasHiddenWork = true;
    }
  },
  before(id) {
    const timer = timers.get(id);
    if (timer) for (const watcher of watchers) if (watcher.onTimerFired) watcher.onTimerFired(timer);
  },
  after(id) {
    if (id !== checkId) checkSoon();
  },
});

/** @param {Watcher} watcher */
function watch(watcher) {
  watchers.push(watcher);
  hook.enable();
  checkSoon();
}

/**
 * Calls a function that is over when it returns, though Node reports it as it does work in the background.
 * @param {Function} action
 * @param {unknown} self
 * @param {unknown[]} values
 */
function callUnwatched(action, self, values) {
  const before = hasHiddenWork;
  const result = Reflect.apply(action, self, values);
  hasHiddenWork = before;
  return result;
}

module.exports = { callUnwatched, checkSoon, hasParallelWork, pendingTimers, watch };
