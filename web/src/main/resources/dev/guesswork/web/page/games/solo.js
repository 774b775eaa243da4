/** @file Wording for the games of one player. */

/** @import {Review, View} from "../api.js" */
/** @import {Score, Speech} from "./game.js" */
import { counted, roughly } from "../words.js";

/**
 * @param {View} view a game that is over
 * @returns {Speech}
 */
export function ending({ settings, turns, won, secret, possible, bestPlay }) {
  const guesses = counted(turns.length, "guess", "guesses");
  if (!bestPlay) {
    return won
      ? { headline: `Your number is ${possible[0]?.min}!`, detail: `I found it in ${guesses}.` }
      : { headline: "I am out of guesses.", detail: "Your number stays a secret. You win!" };
  }
  if (!won) {
    const verb = settings.mode === "adversary" ? "could have been" : "was";
    return { headline: "Out of guesses.", detail: `My number ${verb} ${secret}.` };
  }
  return { headline: `You got it: ${secret}!`, detail: `You took ${guesses}.` };
}

/** @param {number} guesses on average */
export function cost(guesses) {
  return `${roughly(guesses)} guesses`;
}

/** @param {View} view a game that is over */
export function lost({ won, settings }) {
  return !won && settings.mode !== "reverse";
}

/**
 * The guesses taken are par, plus what the moves cost, less what luck saved. As in the coach's review, the first two
 * are rounded first, so that the figures add up.
 *
 * @param {View} view
 * @param {Review} review
 * @returns {Score}
 */
export function score({ won, turns, par = 0 }, { steps }) {
  const spent = steps.reduce((sum, step) => sum + step.cost, 0);
  const deserved = hundredths(par) + hundredths(spent);
  const saved = deserved - 100 * turns.length;
  /** @param {number} amount in hundredths */
  const guesses = (amount) => `${(amount / 100).toFixed(2)} guesses`;
  const luck = saved === 0 ? "none" : `${saved > 0 ? "saved" : "cost"} ${guesses(Math.abs(saved))}`;
  return {
    outcome: won ? `Found in ${turns.length}` : `Not found in ${turns.length}`,
    cost: hundredths(spent) > 0 ? `, the rest cost ${guesses(hundredths(spent))}` : "",
    luck: won ? luck : "no rescue",
    par: guesses(hundredths(par)),
  };
}

/**
 * A half goes up, even where binary holds it as a little less, as it does 1.005.
 *
 * @param {number} amount
 */
function hundredths(amount) {
  return Math.round(Number((100 * amount).toFixed(9)));
}
