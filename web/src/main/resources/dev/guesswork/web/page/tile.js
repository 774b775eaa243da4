/** @file One number on a board. Its state shows in its shape, its mark and its spoken name, as well as its colour. */

/** @import {Scene} from "./board.js" */
import { make, styled } from "./dom.js";

/** @param {number} number */
export function newTile(number) {
  return make("button", { type: "button", className: "tile", value: String(number) }, String(number));
}

/**
 * @param {HTMLButtonElement} tile
 * @param {Scene} scene
 */
export function paintTile(tile, { possible, tried, latest, pointed, answer, pick }) {
  const number = Number(tile.value);
  const out = !possible.some(({ min, max }) => min <= number && number <= max);
  const reply = tried.get(number);
  const state = number === answer ? "the secret" : (reply?.words ?? (out ? "ruled out" : "possible"));
  tile.ariaLabel = `${number}, ${state}`;
  tile.ariaDisabled = pick ? null : "true";
  tile.dataset.mark = number === answer ? "★" : (reply?.mark ?? "");
  tile.classList.toggle("out", out);
  tile.classList.toggle("tried", reply !== undefined);
  tile.classList.toggle("pointed", number === pointed);
  tile.classList.toggle("answer", number === answer);
  // A double click must not cost two guesses.
  tile.onclick = (event) => event.detail < 2 && pick?.(number);
  return styled(tile, { distance: Math.abs(number - (latest ?? number)) });
}
