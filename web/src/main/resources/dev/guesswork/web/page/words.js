/** @file Wording that the games share. */

/** @import {View} from "./api.js" */

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en-US");
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many) {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** @param {string} word */
export function capitalized(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/**
 * @param {Pick<View, "guessesLeft">} view
 * @returns {string} a sentence to add to another, or nothing where guesses have no limit
 */
export function guessesLeft({ guessesLeft }) {
  return guessesLeft === undefined ? "" : ` Guesses left: ${guessesLeft}.`;
}

/** @param {number} amount */
export function roughly(amount) {
  return amount < 0.01 ? "under 0.01" : amount.toFixed(2);
}
