/** @file Ties the page together: what each control does, and what is shown afterwards. */

/** @import {Refusal, View} from "./api.js" */
/** @import {Outcome, Session} from "./session.js" */
import { rememberBoardSwitch, showBoard } from "./board.js";
import { onNewDay } from "./calendar.js";
import { catchTyping, choose, showControls, withChoice } from "./controls.js";
import { byId } from "./dom.js";
import { isSolving } from "./engine.js";
import { listGames, showIntro } from "./intro.js";
import { openOptions, optionsOf } from "./options.js";
import { ignoreEchoes } from "./presses.js";
import { openRecord } from "./progress.js";
import { showRefusedLink, showReply, tell } from "./reply.js";
import { showResult } from "./result.js";
import { showReview } from "./review.js";
import { drawable, followLink, isBehind, noteHint, replay, rulesOf, start } from "./session.js";
import { openShare } from "./share.js";
import { showTurns } from "./turns.js";
import { plain } from "./typed.js";

const guess = byId("guess", HTMLInputElement);

/** @type {Session | undefined} Nothing until a link has opened, or while a refused one is in the address. */
let now;

/** @type {string | undefined} A repeated move that the player has been warned of. */
let warnedOf;

/**
 * @param {Outcome} outcome
 * @returns {Refusal | undefined} a refusal, which has changed nothing and is for the caller to show
 */
function show(outcome) {
  if (!outcome || "error" in outcome) {
    return outcome;
  }
  const { game, view, saved, aside } = outcome;
  const secretDropped = now?.aside.chosen.secret !== undefined && aside.chosen.secret === undefined;
  now = outcome;
  warnedOf = undefined;
  guess.value = "";
  showIntro(outcome, changeMode);
  showControls(outcome, move);
  showBoard(game, view, pick);
  showTurns(game, view);
  showReview(game, view);
  showResult(outcome);
  const random = aside.madeHere && saved.settings.seed !== undefined;
  tell(
    "",
    secretDropped && random ? "This game’s secret is random, and not the one that you chose." : (outcome.notice ?? ""),
  );
  showReply(game, view);
  return undefined;
}

/** @param {Outcome} outcome */
function showOrExplain(outcome) {
  const refusal = show(outcome);
  if (refusal) {
    const canUndo = now?.view.question !== undefined && now.saved.moves.length > 0;
    tell(refusal.error, canUndo ? "Answer again, or use Undo to take back an earlier answer." : "");
  }
}

async function navigate() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const refusal = show(await followLink());
  if (refusal) {
    now = undefined;
    showRefusedLink(refusal.error);
  }
}

/** @param {string} text */
async function move(text) {
  /** @type {(view: View) => Refusal | undefined} */
  const warnOnce = ({ turns }) => {
    const moves = turns.map((turn) => JSON.stringify(turn.move));
    if (warnedOf === text || !moves.slice(0, -1).includes(moves.at(-1) ?? "")) {
      return undefined;
    }
    warnedOf = text;
    return { error: "You have already made that move. Repeat it to spend a guess." };
  };
  // Until the last move is answered, the player is looking at a position that has gone.
  if (now && !isSolving()) {
    showOrExplain(await replay(now, [...now.saved.moves, text], warnOnce));
  }
}

/** @param {number | string} number */
function pick(number) {
  return move(withChoice(number));
}

async function submit() {
  if (guess.value.trim() === "") {
    guess.focus();
    tell("", "Type a number, or pick one on the board.");
    return;
  }
  await pick(plain(guess.value));
  if (document.activeElement === guess) {
    guess.select();
  }
}

/** @param {Session} session */
function hint(session) {
  const { game, view } = session;
  const { words, guess: best, choice } = game.move(view.hint);
  noteHint(session);
  choose(choice);
  guess.value = String(best);
  showBoard(game, view, pick, view.hint);
  tell("", `A best move is ${words}.`);
}

/** @param {Session} session */
async function undo(session) {
  if (session.saved.moves.length > 0) {
    showOrExplain(await replay(session, session.saved.moves.slice(0, -1)));
  }
}

/** @param {string} mode */
async function changeMode(mode) {
  if (now && mode !== now.view.settings.mode) {
    const rules = { ...rulesOf(now), mode };
    const outcome = await start(rules, now.aside.chosen);
    // The range may have moved away from the chosen secret, in a mode that has no field for it.
    showOrExplain(outcome && "error" in outcome ? await start(rules) : outcome);
  }
}

/** @param {Session} session */
function changeOptions(session) {
  const { game, view, aside } = session;
  const options = optionsOf(game, view.settings.mode);
  const unseen = Object.entries(aside.chosen).filter(([name]) => !options.some((option) => option.name === name));
  openOptions(options, { ...rulesOf(session), ...aside.chosen }, async (entered) => {
    const chosen = { ...Object.fromEntries(unseen), ...drawable(game, entered) };
    return show(await start({ game: view.settings.game, mode: view.settings.mode, ...entered }, chosen));
  });
}

/**
 * @param {string} id of a button
 * @param {(session: Session) => unknown} act on the game that the player is looking at
 */
function onPress(id, act) {
  byId(id).onclick = () => now && !isSolving() && act(now);
}

byId("loading").remove();
listGames();
rememberBoardSwitch();
ignoreEchoes();
catchTyping();
byId("guess-form").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
onPress("hint", hint);
onPress("undo", undo);
onPress("again", async (session) => showOrExplain(await start(rulesOf(session))));
onPress("open-options", changeOptions);
onPress("open-share", openShare);
byId("open-record").onclick = openRecord;
byId("start-afresh").onclick = async () => show(await start({}));
onNewDay(() => now && showIntro(now, changeMode));
addEventListener("storage", () => now && isBehind(now) && !isSolving() && navigate());
addEventListener("popstate", navigate);
navigate();
