/** @file The shapes of what the rules are asked and what they answer, which are those of the API. */

/** @typedef {Record<string, string | number | boolean>} Settings */
/** @typedef {{min: number, max: number}} Run */

/**
 * @typedef {object} Saved All that is needed to replay a game.
 * @property {Settings} settings
 * @property {string[]} moves
 * @property {string} [day] the date whose game it is
 */

/**
 * @typedef {object} Refusal
 * @property {string} error a sentence or two
 * @property {string} [setting] the one to blame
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
 * @typedef {object} Review
 * @property {string} [player]
 * @property {Step<M>[]} steps
 * @property {string} skill
 * @property {string} [luck]
 * @property {string} par
 * @property {string} advice
 * @property {string} measure
 * @property {string[]} figures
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
 * @property {number} [par]
 * @property {R} [clue]
 * @property {string} [player]
 * @property {{turn: number, from: number, to: number}[]} [shifts]
 */

// This makes the file a module, from which others can import its types.
export {};
