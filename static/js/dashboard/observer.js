import { part } from "../lib/dom.js";
import { Cards } from "./cards.js";
import { showRoom } from "./public.js";

const cards = new Cards(part("tables"));

showRoom({ rows: () => Infinity, onDraw: (_room, tables) => cards.show(tables) });
