/** @file What the page says: the game's reply, a note beneath it, or why there is no game. */

/** @import {View} from "./api.js" */
/** @import {AnyGame} from "./games/game.js" */
import { byId, make } from "./dom.js";

/**
 * @param {AnyGame} game
 * @param {View} view
 */
export function showReply(game, view) {
  const reply = byId("reply");
  const { headline, detail } = game.speak(view);
  reply.replaceChildren(make("h2", {}, headline), make("p", {}, detail));
  byId("refusal").hidden = true;
  if (view.over) {
    // The focus rests here and not on "Play again", where one more Enter would throw the review away.
    reply.focus({ preventScroll: true });
    reply.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} problem
 * @param {string} tip
 */
export function tell(problem, tip = "") {
  byId("problem").textContent = problem;
  byId("tip").textContent = tip;
  if (problem) {
    byId("problem").scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} reason */
export function showRefusedLink(reason) {
  delete document.body.dataset.game;
  document.title = "Guesswork";
  byId("games").querySelector("[aria-current]")?.removeAttribute("aria-current");
  byId("refusal").hidden = false;
  byId("refusal-reason").textContent = reason;
  byId("main").ariaBusy = null;
}
