/** @file Turns text into a number that looks random. Links and each day's game depend on it, so it can never change. */

const PRIME = 2n ** 61n - 1n;

/**
 * @param {string} text
 * @returns {bigint} below 2^61
 */
export function hash(text) {
  return [...text].reduce((sum, letter) => (sum + BigInt(letter.codePointAt(0) ?? 0)) ** 3n % PRIME, PRIME / 3n);
}
