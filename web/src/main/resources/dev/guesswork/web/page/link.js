/** @file Keeps a game in the part of the address after "#", so that it outlives the page and the server. */

/** @import {Saved} from "./api.js" */

/**
 * @param {Saved} saved
 * @returns {string} a fragment, with its "#"
 */
export function toFragment({ settings, moves }) {
  const pairs = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  // The server has accepted these, so they hold nothing that needs escaping but spaces, which it ignores.
  const played = moves.length > 0 ? [`moves=${moves.join(",").replaceAll(/[\s+]/g, "")}`] : [];
  return `#${[...pairs, ...played].join("&")}`;
}

/**
 * @param {string} fragment
 * @returns {Saved}
 */
export function fromFragment(fragment) {
  const { moves, ...settings } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  return { settings, moves: moves ? moves.split(",") : [] };
}
