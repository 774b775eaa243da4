/**
 * @file The game on the page, and every way to change it. The address is written only once the rules have accepted a
 * game, so no failure replaces a saved one.
 */

/** @import {Refusal, Saved, Settings, View} from "./api.js" */
/** @import {AnyGame} from "./games/game.js" */
import { cancel, play } from "./engine.js";
import { GAMES } from "./games/list.js";
import { fromAddress, toAddress } from "./link.js";
import { optionsOf } from "./options.js";
import { movesOn, note } from "./record.js";

/**
 * @typedef {object} Aside What a link must not tell. The browser's history keeps it, through a reload and Back.
 * @property {Settings} chosen what the player chose that would otherwise be drawn, such as the secret
 * @property {boolean} madeHere whether the game was made here, and did not come whole in a link
 * @property {boolean} [hinted]
 */

/**
 * @typedef {object} Session
 * @property {AnyGame} game
 * @property {View} view
 * @property {Saved} saved
 * @property {Aside} aside
 * @property {string} recorded the record's moves for this day's game, when this tab last looked
 * @property {string} [notice] why this is not quite the game that was asked for
 */

/** @typedef {Session | Refusal | undefined} Outcome Nothing, if a later action has taken this one's place. */

/** @returns {Promise<Outcome>} the game in the address */
export async function followLink() {
  cancel();
  const linked = fromAddress();
  if ("error" in linked) {
    return linked;
  }
  // A day's game is played once, so the record's moves stand unless the link has them and more.
  const recorded = movesOn(linked.day);
  const ahead = recorded.every((move, index) => move === linked.moves[index]);
  const resumed = ahead ? undefined : await attempt({ ...linked, moves: recorded });
  const answer = ahead || (resumed && "error" in resumed) ? await attempt(linked) : resumed;
  if (!answer || "error" in answer) {
    return answer;
  }
  const madeHere = linked.settings.v === undefined && linked.settings.seed === undefined;
  const aside = history.state ?? { chosen: madeHere ? drawable(answer.game, linked.settings) : {}, madeHere };
  const overruled = linked.moves.some((move, index) => move !== answer.saved.moves[index]);
  const notice = overruled ? "You have played this day’s game here, so these are your moves and not the link’s." : "";
  return enter({ ...answer, aside, notice }, "replaceState", linked.day !== undefined);
}

/**
 * @param {Settings} rules
 * @param {Settings} chosen kept even where this mode has no use for it
 * @returns {Promise<Outcome>} a new game, from which Back returns to the old one
 */
export async function start(rules, chosen = {}) {
  const game = GAMES[String(rules.game)];
  const usable = game ? only(chosen, optionsOf(game, String(rules.mode))) : {};
  const answer = await attempt({ settings: { ...rules, ...usable }, moves: [] });
  return !answer || "error" in answer ? answer : enter({ ...answer, aside: { chosen, madeHere: true } }, "pushState");
}

/**
 * @param {Session} session
 * @param {string[]} moves
 * @param {(view: View) => Refusal | undefined} object may still turn down what the rules accept
 * @returns {Promise<Outcome>} the same game with other moves
 */
export async function replay(session, moves, object = () => undefined) {
  const answer = await attempt({ ...session.saved, moves });
  if (!answer || "error" in answer) {
    return answer;
  }
  if (isBehind(session)) {
    return followLink();
  }
  return object(answer.view) ?? enter({ ...answer, aside: session.aside }, "replaceState", true);
}

/**
 * @param {Session} session
 * @returns {boolean} whether another tab has moved in the same day's game
 */
export function isBehind({ saved, recorded }) {
  return String(movesOn(saved.day)) !== recorded;
}

/** @param {Session} session */
export function noteHint({ aside }) {
  aside.hinted = true;
  history.replaceState(aside, "");
}

/**
 * @param {Session} session
 * @returns {Settings} those that carry over to the next game, which nothing drawn at random does
 */
export function rulesOf({ game, view: { settings } }) {
  const lasting = game.options.filter(({ drawn }) => !drawn);
  return { game: settings.game, mode: settings.mode, ...only(settings, lasting) };
}

/**
 * @param {AnyGame} game
 * @param {Settings} settings
 * @returns {Settings} those that would have been drawn at random, had they been left out
 */
export function drawable(game, settings) {
  const drawn = game.options.filter((option) => option.drawn);
  return only(settings, drawn);
}

/**
 * @param {Saved} wanted
 * @returns {Promise<Pick<Session, "game" | "view" | "saved"> | Refusal | undefined>}
 */
async function attempt(wanted) {
  const view = await play(wanted);
  if (!view || "error" in view) {
    return view;
  }
  const game = /** @type {AnyGame} */ (GAMES[view.settings.game]);
  return { game, view, saved: { ...wanted, settings: view.settings } };
}

/**
 * @param {Omit<Session, "recorded">} session
 * @param {"pushState" | "replaceState"} remember
 * @param {boolean} played whether the moves are the player's own, and belong in the record
 * @returns {Session}
 */
function enter(session, remember, played = false) {
  const { saved, view, aside } = session;
  history[remember](aside, "", toAddress(saved));
  if (played) {
    const knewSecret = aside.chosen.secret !== undefined && saved.settings.seed !== undefined;
    note(saved, view, aside.hinted === true || knewSecret);
  }
  return { ...session, recorded: String(movesOn(saved.day)) };
}

/**
 * @param {Settings} settings
 * @param {{name: string}[]} options
 * @returns {Settings}
 */
function only(settings, options) {
  return Object.fromEntries(
    Object.entries(settings).filter(([name]) => options.some((option) => option.name === name)),
  );
}
