/** @file Ties the page together. Every action sends a whole game to the server, and shows what comes back. */

/** @import {Saved, Settings, View} from "./api.js" */
/** @import {AnyGame} from "./games/game.js" */
import { play } from "./api.js";
import { rememberBoardSwitch, showBoard } from "./board.js";
import { choose, showControls, withChoice } from "./controls.js";
import { byId, make } from "./dom.js";
import { GAMES } from "./games/list.js";
import { listGames, showIntro } from "./intro.js";
import { fromFragment, toFragment } from "./link.js";
import { lasting, openOptions } from "./options.js";
import { showReview } from "./review.js";
import { openShare } from "./share.js";
import { showTurns } from "./turns.js";

const main = byId("main");
const guess = byId("guess", HTMLInputElement);

/** @type {{game: AnyGame, view: View, saved: Saved}} Set before any control can be used. */
let now;

/** Counts requests, so that a slow answer never replaces a newer one. */
let requests = 0;

/**
 * @param {Saved} wanted
 * @param {"pushState" | "replaceState"} remember a new game is pushed, so that Back returns to the old one
 * @returns {Promise<string>} a problem, which has changed nothing, or ""
 */
async function open(wanted, remember) {
  const request = ++requests;
  main.ariaBusy = "true";
  const view = await play(wanted);
  if (request !== requests) {
    return "";
  }
  main.ariaBusy = null;
  if ("error" in view) {
    return view.error;
  }
  const game = /** @type {AnyGame} */ (GAMES[view.settings.game]);
  now = { game, view, saved: { settings: view.settings, moves: wanted.moves } };
  history[remember](null, "", toFragment(now.saved));
  show();
  return "";
}

function show() {
  const { game, view, saved } = now;
  const { headline, detail } = game.speak(view);
  byId("reply").replaceChildren(make("h2", {}, headline), make("p", {}, detail));
  showIntro(game, view, (mode) => startAgain({ mode }));
  showControls(game, view, saved, move);
  showBoard(game, view, pick);
  showTurns(game, view);
  showReview(game, view);
  guess.value = "";
  tell("");
}

/**
 * @param {string} problem
 * @param {string} tip
 */
function tell(problem, tip = "") {
  byId("problem").textContent = problem;
  byId("tip").textContent = tip;
}

/** @param {string[]} moves */
async function replay(moves) {
  // Until the last move is answered, the player is looking at a position that has gone.
  if (!main.ariaBusy) {
    const problem = await open({ ...now.saved, moves }, "replaceState");
    tell(problem, problem && !byId("undo").hidden ? "Answer again, or use Undo to take back an earlier answer." : "");
  }
}

/** @param {string} text */
function move(text) {
  return replay([...now.saved.moves, text]);
}

/** @param {number | string} number */
function pick(number) {
  return move(withChoice(number));
}

function hint() {
  const { words, guess: best, choice } = now.game.move(now.view.hint);
  choose(choice);
  guess.value = String(best);
  showBoard(now.game, now.view, pick, now.view.hint);
  tell("", `A best move is ${words}.`);
}

/** @param {Settings} settings */
function start(settings) {
  return open({ settings, moves: [] }, "pushState");
}

/** @param {Settings} changes */
async function startAgain(changes) {
  tell(await start({ ...lasting(now.game, now.view.settings), ...changes }));
}

async function followLink() {
  const problem = await open(fromFragment(location.hash), "replaceState");
  if (problem) {
    await open(now?.saved ?? { settings: {}, moves: [] }, "replaceState");
    tell(`That link did not open. ${problem}`);
  }
}

listGames();
rememberBoardSwitch();
addEventListener("hashchange", followLink);
await followLink();
byId("guess-form").onsubmit = async (event) => {
  event.preventDefault();
  await pick(guess.value);
  if (document.activeElement === guess) {
    guess.select();
  }
};
byId("hint").onclick = hint;
byId("undo").onclick = () => replay(now.saved.moves.slice(0, -1));
byId("again").onclick = () => startAgain({});
byId("open-options").onclick = () => openOptions(now.game, now.view.settings, start);
byId("open-share").onclick = () => openShare(now.view.settings);
