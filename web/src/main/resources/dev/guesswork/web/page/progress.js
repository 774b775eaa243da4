/** @file The dialog that shows the record: its totals, and how the cost of a move has changed with practice. */

/** @import {AnyGame} from "./games/game.js" */
import { byId, make, styled } from "./dom.js";
import { GAMES } from "./games/list.js";
import { results, streaks } from "./record.js";
import { isSaving } from "./storage.js";
import { counted, grouped } from "./words.js";

const MOST_BARS = 40;
const MOST_COMPARED = 10;
const NOTHING_YET = "Finish a game without hints, and a chart of what your moves cost will start here.";

export function openRecord() {
  const dialog = byId("record", HTMLDialogElement);
  const finished = results();
  const { current, longest } = streaks(finished);
  byId("totals").replaceChildren(
    total("Games played", finished.length),
    total("Daily streak", current),
    total("Longest streak", longest),
  );
  // Each way to play has its own unit of cost, so it has its own chart.
  const charts = Object.entries(GAMES).flatMap(([name, game]) =>
    Object.entries(game.modes).flatMap(([way, { label }]) => {
      const costs = finished.flatMap(({ game, mode, cost }) => (game === name && mode === way ? (cost ?? []) : []));
      return costs.length > 0 ? [chart(`${game.title}: ${label}`, game, costs)] : [];
    }),
  );
  const key = "Each bar is a game, oldest first: what its average move cost beside a best move. Lower is better.";
  byId("practice").replaceChildren(
    ...charts,
    make("p", { className: "legend" }, charts.length > 0 ? key : NOTHING_YET),
  );
  byId("unsaved").hidden = isSaving();
  byId("close-record").onclick = () => dialog.close();
  dialog.showModal();
  // The focus would go to "Close", and scroll a long record to its end.
  byId("record-title").focus();
}

/**
 * @param {string} name
 * @param {number} count
 */
function total(name, count) {
  return make("div", {}, make("dt", {}, name), make("dd", {}, grouped(count)));
}

/**
 * @param {string} title
 * @param {AnyGame} game
 * @param {number[]} costs oldest first
 */
function chart(title, game, costs) {
  const shown = costs.slice(-MOST_BARS);
  const tallest = Math.max(...shown) || 1;
  const bars = shown.map((cost) => styled(make("i"), { share: cost / tallest }));
  return make(
    "section",
    {},
    make("h3", {}, title),
    make("div", { className: "columns", ariaHidden: "true" }, ...bars),
    make("p", {}, trend(game, costs)),
  );
}

/**
 * @param {AnyGame} game
 * @param {number[]} costs
 */
function trend(game, costs) {
  /** @param {number[]} some */
  const price = (some) => {
    const mean = some.reduce((sum, cost) => sum + cost) / some.length;
    return mean === 0 ? "nothing" : game.cost(mean);
  };
  const count = Math.min(Math.floor(costs.length / 2), MOST_COMPARED);
  if (count === 0) {
    return `A move cost ${price(costs)} in your first game.`;
  }
  const games = count === 1 ? "game" : counted(count, "game", "games");
  return `A move cost ${price(costs.slice(0, count))} in your first ${games}, and ${price(costs.slice(-count))} in your latest ${games}.`;
}
