/** @file Dates, as "2030-01-31". They have no time and no zone, so they sort as text and every day is as long. */

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** The date on the player's own clock. */
export function today() {
  const now = Date.now();
  return dateAt(now - new Date(now).getTimezoneOffset() * 60_000);
}

/**
 * A timer set for midnight would be wrong after a sleep or a change of zone, so this looks at the clock.
 *
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let known = today();
  setInterval(() => {
    if (known !== today()) {
      known = today();
      listener();
    }
  }, 1000);
}

/** The date where it is latest, which is 14 hours ahead of Greenwich. */
export function latestOnEarth() {
  return dateAt(Date.now() + 14 * HOUR_MS);
}

/** @param {string} text */
export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && plusDays(text, 0) === text;
}

/**
 * @param {string} date
 * @param {number} days
 */
export function plusDays(date, days) {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

/**
 * @param {string} date
 * @returns {number} the days since 1 January 1970
 */
export function dayNumber(date) {
  return Date.parse(date) / DAY_MS;
}

/** @param {string} date */
export function spelled(date) {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/** @param {number} milliseconds */
function dateAt(milliseconds) {
  return new Date(milliseconds).toISOString().slice(0, 10);
}
