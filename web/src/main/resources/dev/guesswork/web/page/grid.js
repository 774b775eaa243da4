/** @file The board for up to 100 numbers, in rows of ten. */

/** @import {Run} from "./api.js" */
/** @import {Scene} from "./board.js" */
import { make } from "./dom.js";
import { newTile, paintTile } from "./tile.js";

const COLUMNS = 10;
const LONGEST_LABEL = 4;

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

/** @param {Run} range */
export function fitsGrid({ min, max }) {
  return max - min < COLUMNS * COLUMNS && [min, max].every((end) => String(end).length <= LONGEST_LABEL);
}

/**
 * Tiles are kept for as long as the range is, so that they can fade and can hold the focus.
 *
 * @param {HTMLElement} board
 * @param {Scene} scene
 */
export function drawGrid(board, scene) {
  const name = `Numbers from ${scene.range.min} to ${scene.range.max}`;
  if (board.firstElementChild?.ariaLabel !== name) {
    board.replaceChildren(newGrid(scene.range, name));
  }
  const tiles = [...board.querySelectorAll("button")];
  tiles.forEach((tile) => paintTile(tile, scene));
  const focused = tiles.find((tile) => tile === document.activeElement);
  setTabStop(tiles, focused ?? tiles.find((tile) => Number(tile.value) === scene.possible[0]?.min));
}

/**
 * @param {Run} range
 * @param {string} name
 */
function newGrid({ min, max }, name) {
  const tiles = Array.from({ length: max - min + 1 }, (_, index) => newTile(min + index));
  const rows = Array.from({ length: Math.ceil(tiles.length / COLUMNS) }, (_, row) =>
    make(
      "div",
      { role: "row" },
      ...tiles.slice(row * COLUMNS, (row + 1) * COLUMNS).map((tile) => make("div", { role: "gridcell" }, tile)),
    ),
  );
  const grid = make("div", { className: "grid", role: "grid", ariaLabel: name }, ...rows);
  grid.classList.toggle("long", Math.max(String(min).length, String(max).length) === LONGEST_LABEL);
  grid.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (step && !event.altKey && !event.metaKey) {
      event.preventDefault();
      const next = tiles[tiles.findIndex((tile) => tile === event.target) + step];
      next?.focus();
    }
  };
  grid.addEventListener("focusin", (event) => setTabStop(tiles, event.target));
  return grid;
}

/**
 * The grid is one stop for the Tab key, and the arrow keys move within it.
 *
 * @param {HTMLElement[]} tiles
 * @param {unknown} stop
 */
function setTabStop(tiles, stop) {
  for (const tile of tiles) {
    tile.tabIndex = tile === stop ? 0 : -1;
  }
}
