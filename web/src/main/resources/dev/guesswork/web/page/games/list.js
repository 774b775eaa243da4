/** @import {AnyGame} from "./game.js" */
import { classic } from "./classic.js";
import { duel } from "./duel.js";
import { remainders } from "./remainders.js";

/** @type {Record<string, AnyGame>} */
export const GAMES = { classic, duel, remainders };
