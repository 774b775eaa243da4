/** @file The board for large ranges: the whole range, a close-up of what is left, and tiles for the last few. */

/** @import {Run} from "./api.js" */
/** @import {Scene} from "./board.js" */
import { make, styled } from "./dom.js";
import { newTile, paintTile } from "./tile.js";

const MOST_TILES = 30;

/**
 * @param {HTMLElement} board
 * @param {Scene} scene
 */
export function drawLine(board, scene) {
  const { range, possible } = scene;
  const left = { min: possible[0]?.min ?? range.min, max: possible.at(-1)?.max ?? range.max };
  // A margin keeps the numbers that have just gone in sight.
  const margin = Math.ceil(size(left) / 4);
  const near = { min: Math.max(range.min, left.min - margin), max: Math.min(range.max, left.max + margin) };
  const hadFocus = board.contains(document.activeElement);
  board.replaceChildren(
    make(
      "div",
      { className: "line" },
      labels(range),
      track(range, possible),
      place(make("div", { className: "funnel" }), near, range),
      closeUp(near, scene),
      make("p", { className: "span" }, size(left) === 1 ? String(left.min) : `${left.min} to ${left.max}`),
      make("div", { className: "last-few" }, ...lastFew(scene)),
    ),
  );
  if (hadFocus) {
    board.querySelector("button")?.focus({ preventScroll: true });
  }
}

/**
 * Clicking is a shortcut for typing, so the close-up itself is hidden from screen readers.
 *
 * @param {Run} near
 * @param {Scene} scene
 */
function closeUp(near, { possible, tried, pointed, answer, pick }) {
  const line = Object.assign(track(near, possible), { id: "close-up", ariaHidden: "true" });
  /** @type {(className: string, number: number, text: string) => HTMLElement} */
  const pin = (className, number, text) =>
    place(make("span", { className }, make("span", {}, text)), { min: number, max: number }, near);
  for (const [guess, { mark }] of tried) {
    if (near.min <= guess && guess <= near.max && guess !== answer) {
      line.append(pin("pin", guess, mark));
    }
  }
  const flagged = answer ?? pointed;
  if (flagged !== undefined) {
    line.append(pin("flag", flagged, String(flagged)));
  }
  if (pick) {
    /** @param {MouseEvent} event */
    const under = (event) => {
      const { left, width } = line.getBoundingClientRect();
      return nearest(possible, near.min + Math.floor(((event.clientX - left) / width) * size(near)));
    };
    line.classList.add("live");
    line.onclick = (event) => event.detail < 2 && pick(under(event));
    line.onpointermove = (event) => {
      line.querySelector(".cursor")?.remove();
      line.append(pin("flag cursor", under(event), String(under(event))));
    };
  }
  return line;
}

/** @param {Scene} scene */
function lastFew(scene) {
  const runs = scene.count <= MOST_TILES ? scene.possible : [];
  return runs
    .flatMap((run) => Array.from({ length: size(run) }, (_, index) => newTile(run.min + index)))
    .map((tile) => paintTile(tile, scene));
}

/**
 * @param {Run} shown
 * @param {Run[]} possible
 */
function track(shown, possible) {
  return make("div", { className: "track" }, ...possible.map((run) => place(make("i"), run, shown)));
}

/** @param {Run} range */
function labels({ min, max }) {
  return make("p", { className: "ends" }, make("span", {}, String(min)), " ", make("span", {}, String(max)));
}

/**
 * @param {HTMLElement} element
 * @param {Run} run
 * @param {Run} shown
 */
function place(element, run, shown) {
  return styled(element, { from: (run.min - shown.min) / size(shown), size: size(run) / size(shown) });
}

/**
 * @param {Run[]} runs
 * @param {number} target
 */
function nearest(runs, target) {
  return runs
    .map(({ min, max }) => Math.max(min, Math.min(target, max)))
    .reduce((best, number) => (Math.abs(number - target) < Math.abs(best - target) ? number : best));
}

/** @param {Run} run */
function size({ min, max }) {
  return max - min + 1;
}
