/** @file Wording for the games of one player. */

/** @import {View} from "../api.js" */
/** @import {Speech} from "./game.js" */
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
  return guesses === 0 ? "a longer worst case" : `${roughly(guesses)} guesses`;
}
