/** @file Each day's game. A link or a record holds only its date, so the game of a date that has come can never change. */

/** @import {Refusal, Saved, Settings} from "./api.js" */
import { dayNumber, isDate, latestOnEarth, spelled } from "./calendar.js";
import { hash } from "./hash.js";

/** @typedef {(what: string, least: number, most: number) => number} Draw The same for everyone on a date. */

/** @type {((draw: Draw) => Settings)[]} The games take turns. Best play never runs out of guesses in any of them. */
const ROTA = [
  (draw) => {
    const count = draw("count", 50, 1000);
    const guesses = count.toString(2).length + draw("spare guesses", 0, 2);
    return { game: "classic", mode: "normal", ...range(draw, count), guesses };
  },
  (draw) => ({ game: "duel", mode: "tom", ...range(draw, draw("count", 20, 100)), fair: draw("fair", 0, 1) === 1 }),
  (draw) => {
    const maxDivisor = draw("largest divisor", 6, 12);
    const opening = draw("opening", 2, 5);
    return {
      game: "remainders",
      mode: "normal",
      ...range(draw, draw("count", 60, 100)),
      maxDivisor,
      guesses: 6,
      opening,
    };
  },
];

/**
 * @param {string} day a date, or whatever a link has in its place
 * @param {Settings} given the link's other fields
 * @param {string[]} moves
 * @returns {Saved | Refusal}
 */
export function gameOf(day, { v = 1, ...others }, moves) {
  const [other] = Object.keys(others);
  if (other !== undefined) {
    return { error: `A day’s game has its own rules, so leave out “${other}”.` };
  }
  if (!isDate(day)) {
    return { error: "Its day is not a date, such as 2030-01-31." };
  }
  if (day > latestOnEarth()) {
    return { error: `The game of ${spelled(day)} is not out yet, by this device’s clock.` };
  }
  /** @type {Draw} */
  const draw = (what, least, most) => least + Number(hash(`${day} ${what}`) % BigInt(most - least + 1));
  const seed = hash(`${day} seed`).toString(16).padStart(16, "0");
  return { day, settings: { v, ...ROTA.at(dayNumber(day) % ROTA.length)?.(draw), seed }, moves };
}

/**
 * It starts one past a multiple of ten, so that a grid's rows read easily.
 *
 * @param {Draw} draw
 * @param {number} count
 */
function range(draw, count) {
  const min = 10 * draw("start", 0, 80) + 1;
  return { min, max: min + count - 1 };
}
