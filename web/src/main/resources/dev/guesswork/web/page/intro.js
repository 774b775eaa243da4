/** @file The choice of game and mode, and the rules of the one chosen. */

/** @import {View} from "./api.js" */
/** @import {AnyGame} from "./games/game.js" */
import { byId, make } from "./dom.js";
import { GAMES } from "./games/list.js";

export function listGames() {
  const links = Object.entries(GAMES).map(([name, { title }]) => make("a", { href: `#game=${name}` }, title));
  byId("games").replaceChildren(...links);
}

/**
 * @param {AnyGame} game
 * @param {View} view
 * @param {(mode: string) => void} changeMode
 */
export function showIntro(game, { settings, over }, changeMode) {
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
  for (const link of byId("games").querySelectorAll("a")) {
    link.ariaCurrent = link.textContent === game.title ? "page" : null;
  }
  for (const button of modes.querySelectorAll("button")) {
    button.ariaPressed = String(button.value === settings.mode);
  }
  const mode = game.modes[settings.mode];
  byId("rules").textContent = mode?.rules(settings) ?? "";
  byId("example").replaceChildren(make("b", {}, "Example: "), mode?.example ?? "");
  document.body.classList.toggle("over", over);
}
