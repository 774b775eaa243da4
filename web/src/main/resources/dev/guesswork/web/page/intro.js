/** @file The choice of game and mode, and the rules of the one chosen. */

/** @import {Session} from "./session.js" */
import { spelled, today } from "./calendar.js";
import { byId, make } from "./dom.js";
import { GAMES } from "./games/list.js";

const TODAY = "#today";

export function listGames() {
  const games = Object.entries(GAMES).map(([name, { title }]) => tab(`#game=${name}`, title));
  byId("games").replaceChildren(tab(TODAY, "Today"), ...games);
}

/**
 * @param {Session} session
 * @param {(mode: string) => void} changeMode
 */
export function showIntro({ game, view, saved: { day } }, changeMode) {
  const { settings } = view;
  const modes = byId("modes");
  if (document.body.dataset.game !== settings.game) {
    document.body.dataset.game = settings.game;
    document.title = `${game.title} · Guesswork`;
    modes.replaceChildren(
      ...Object.entries(game.modes).map(([value, { label }]) =>
        make("button", { type: "button", value, onclick: () => changeMode(value) }, label),
      ),
    );
  }
  const current = day ? day === today() && TODAY : `#game=${settings.game}`;
  for (const link of byId("games").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === current ? "page" : null;
  }
  for (const button of modes.querySelectorAll("button")) {
    button.ariaPressed = String(button.value === settings.mode);
  }
  modes.hidden = day !== undefined;
  byId("day").replaceChildren(...(day ? dateline(day, game.title) : []));
  const mode = game.modes[settings.mode];
  byId("rules").textContent = mode?.rules(settings) ?? "";
  byId("example").replaceChildren(make("b", {}, "Example: "), mode?.example ?? "");
  document.body.dataset.mode = settings.mode;
  document.body.classList.toggle("over", view.over);
  document.body.classList.toggle("reviewed", view.reviews !== undefined);
  document.body.classList.toggle("lost", view.over && game.lost(view));
}

/**
 * @param {string} href
 * @param {string} title
 */
function tab(href, title) {
  const link = make("a", { href }, title);
  link.onclick = (event) => {
    if (link.ariaCurrent && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
    }
  };
  return link;
}

/**
 * @param {string} day
 * @param {string} title
 */
function dateline(day, title) {
  const newer = day < today() ? [" ", make("a", { href: TODAY }, "Today’s game is ready.")] : [];
  return [make("b", {}, `${spelled(day)}: ${title}.`), ...newer];
}
