/** @file Shows which numbers are left: on a grid if they fit one, and otherwise on a number line. */

/** @import {Run, View} from "./api.js" */
/** @import {AnyGame} from "./games/game.js" */
import { byId } from "./dom.js";
import { drawGrid, fitsGrid } from "./grid.js";
import { drawLine } from "./line.js";
import { load, save } from "./storage.js";
import { counted } from "./words.js";

/**
 * @typedef {object} Scene What a board shows, whatever the game.
 * @property {Run} range
 * @property {Run[]} possible
 * @property {number} count
 * @property {Map<number, {words: string, mark: string}>} tried the reply to each number that was guessed
 * @property {number | undefined} latest the latest guess
 * @property {number | undefined} pointed a hint, or the computer's question
 * @property {number | undefined} answer the secret, once it is known
 * @property {boolean} lost whether the secret got away
 * @property {((guess: number) => void) | undefined} pick what a click does, if anything
 */

const REMEMBERED = "guesswork.board";

/**
 * @param {AnyGame} game
 * @param {View} view
 * @param {(guess: number) => void} pick
 * @param {unknown} pointed a move to point at
 */
export function showBoard(game, view, pick, pointed = view.question) {
  const guesses = view.turns.map((turn) => Number(game.move(turn.move).guess));
  /** @type {Scene} */
  const scene = {
    range: view.settings,
    possible: view.possible,
    count: view.count,
    tried: new Map(view.turns.map((turn) => [Number(game.move(turn.move).guess), game.reply(turn)])),
    latest: guesses.at(-1),
    pointed: pointed === undefined ? undefined : game.move(pointed).guess,
    answer: view.won ? guesses.at(-1) : view.secret,
    lost: view.over && game.lost(view),
    pick: view.hint === undefined ? undefined : pick,
  };
  (fitsGrid(scene.range) ? drawGrid : drawLine)(byId("board"), scene);
  const found = scene.lost ? "The computer found it" : "Found!";
  const tally = view.won ? found : `${counted(view.count, "number", "numbers")} left`;
  if (byId("tally").textContent !== tally) {
    byId("tally").textContent = tally;
  }
}

/** The style sheet does the hiding. This only remembers the choice. */
export function rememberBoardSwitch() {
  const toggle = byId("show-board", HTMLInputElement);
  toggle.checked = load(REMEMBERED) !== "hidden";
  toggle.onchange = () => save(REMEMBERED, toggle.checked ? "shown" : "hidden");
}
