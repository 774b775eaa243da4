/** @file The server's one route, and the shape of what it says. */

/** @typedef {Record<string, string | number | boolean>} Settings */
/** @typedef {{min: number, max: number}} Run */

/**
 * @typedef {object} Saved All that the server needs to replay a game.
 * @property {Settings} settings
 * @property {string[]} moves
 */

/**
 * @template [M=unknown]
 * @template [R=unknown]
 * @typedef {{player?: string, move: M, reply: R, count: number}} Turn
 */

/**
 * @template [M=unknown]
 * @typedef {{turn: number, wasBest: boolean, best: M, cost: number}} Step
 */

/**
 * @template [M=unknown]
 * @typedef {{player?: string, steps: Step<M>[], skill: string, luck?: string, par: string, advice: string}} Review
 */

/**
 * @template [M=unknown]
 * @template [R=unknown]
 * @typedef {object} View
 * @property {Settings & Run & {game: string, mode: string}} settings
 * @property {boolean} over
 * @property {boolean} won
 * @property {Turn<M, R>[]} turns
 * @property {number} startCount
 * @property {number} count
 * @property {Run[]} possible
 * @property {number} [guessesLeft]
 * @property {M} [hint]
 * @property {M} [question]
 * @property {number} [secret]
 * @property {Turn<M, R>[]} [bestPlay]
 * @property {Review<M>[]} [reviews]
 * @property {R} [clue]
 * @property {string} [player]
 * @property {{turn: number, from: number, to: number}[]} [shifts]
 */

const PATIENCE_MS = 15_000;

/**
 * @param {Saved} saved
 * @returns {Promise<View | {error: string}>} the game, or a sentence on why not
 */
export async function play(saved) {
  try {
    const response = await fetch("api/play", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(saved),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return await response.json();
  } catch {
    return { error: "The server is not answering. Your game is safe, so try again when it is back." };
  }
}
