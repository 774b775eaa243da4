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
export function paintTile(tile, { possible, tried, latest, pointed, answer, lost, pick }) {
  const number = Number(tile.value);
  const out = !possible.some(({ min, max }) => min <= number && number <= max);
  const reply = tried.get(number);
  const secret = lost ? { words: "the secret, which you missed", mark: "" } : { words: "the secret", mark: "★" };
  const { words = out ? "ruled out" : "possible", mark = "" } = (number === answer ? secret : reply) ?? {};
  tile.ariaLabel = `${number}, ${words}`;
  tile.ariaDisabled = pick ? null : "true";
  tile.dataset.mark = mark;
  tile.classList.toggle("out", out);
  tile.classList.toggle("tried", reply !== undefined);
  tile.classList.toggle("pointed", number === pointed);
  tile.classList.toggle("answer", number === answer && !lost);
  tile.classList.toggle("missed", number === answer && lost);
  tile.onclick = () => pick?.(number);
  return styled(tile, { distance: Math.abs(number - (latest ?? number)) });
}
