/** @file The Options dialog. It checks nothing: the server says what is wrong with a value. */

/** @import {Settings} from "./api.js" */
/** @import {AnyGame, Option} from "./games/game.js" */
import { byId, make } from "./dom.js";

/**
 * @param {AnyGame} game
 * @param {Settings} settings
 * @returns {Settings} those that carry over to the next game, which the secret does not
 */
export function lasting(game, settings) {
  const names = ["game", "mode", ...game.options.filter(({ once }) => !once).map(({ name }) => name)];
  return Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
}

/**
 * @param {AnyGame} game
 * @param {Settings & {game: string, mode: string}} settings
 * @param {(settings: Settings) => Promise<string>} start gives a problem, or "" once the game has started
 */
export function openOptions(game, settings, start) {
  const dialog = byId("options", HTMLDialogElement);
  const form = byId("options-form", HTMLFormElement);
  const problem = byId("options-problem");
  const kept = lasting(game, settings);
  const options = game.options.filter(({ modes }) => modes?.includes(settings.mode) ?? true);
  byId("fields").replaceChildren(...options.map((option) => field(option, kept[option.name])));
  problem.textContent = "";
  form.onsubmit = async (event) => {
    event.preventDefault();
    const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    const chosen = Object.fromEntries(entries.filter(([, value]) => value !== ""));
    problem.textContent = await start({ game: settings.game, mode: settings.mode, ...chosen });
    if (!problem.textContent) {
      dialog.close();
    }
  };
  byId("close-options").onclick = () => dialog.close();
  dialog.showModal();
}

/**
 * @param {Option} option
 * @param {Settings[string] | undefined} value
 */
function field({ name, label, blank = "", flag }, value) {
  if (flag) {
    const box = make("input", { type: "checkbox", name, value: "true", checked: value === true });
    return make("label", { className: "flag-field" }, box, label);
  }
  return make("label", {}, label, make("input", { name, value: String(value ?? ""), placeholder: blank }));
}
