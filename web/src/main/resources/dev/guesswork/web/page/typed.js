/** @file Reads numbers as people type and paste them. */

const MINUS = /^[−‐-—]/;
const GROUPED = /^[+-]?\d{1,3}([, ]\d{3})+$/;

/**
 * @param {string} text such as "1,000", "1 000" or "−50"
 * @returns {string} a whole number in plain digits, or anything else as it came, for the rules to refuse by name
 */
export function plain(text) {
  // This also turns wide digits and narrow spaces into the ordinary ones.
  const signed = text.normalize("NFKC").trim().replace(MINUS, "-");
  const number = GROUPED.test(signed) ? signed.replaceAll(/[, ]/g, "") : signed;
  return /^[+-]?\d+$/.test(number) ? number : text.trim();
}
