// What is drawn over the pieces: legal moves, the move being previewed, teammates' proposals and the Focus.
import { tag } from "../board/board.js";
import { areaCorner, areaOf, CELLS, cellsIn, centre } from "../board/cells.js";
import { piece } from "../board/pieces.js";
import { svg } from "../lib/dom.js";
import { productAt } from "./words.js";

export const at = (cell, ...children) => svg("g", { transform: `translate(${centre(cell).x} ${centre(cell).y})` }, children);
export const frame = (kind) => svg("rect", { class: kind, x: -18.5, y: -18.5, width: 37, height: 37, rx: 8 });

export function arrow(from, to) {
  const angle = (Math.atan2(centre(to).y - centre(from).y, centre(to).x - centre(from).x) * 180) / Math.PI;
  return at(to, svg("path", { class: "arrow", d: "M-17 0H2M-4-6 2 0-4 6", transform: `rotate(${angle})` }));
}

export function legalMarks(state, choosing) {
  const offered = choosing.offered;
  const [only] = offered.length === 1 || choosing.target ? offered : [];
  const chosen = only ? cellsIn(only) : [choosing.cell];
  const open = CELLS.filter((cell) => choosing.from(cell).length && !chosen.includes(cell));
  const hints = open.map((cell) => {
    const product = productAt(state, cell);
    if (product) return at(cell, frame(product.seat === state.turn ? "ring" : "ring push"));
    return !choosing.started && at(cell, svg("circle", { class: "spot", r: 5 }));
  });
  const moves = (only ? [only] : choosing.cell ? offered : []).filter((action) => action.startsWith("move"));
  return [
    hints,
    moves.map((action) => arrow(...cellsIn(action))),
    only?.startsWith("launch") && at(chosen[0], svg("g", { class: "ghost" }, piece(areaOf(chosen[0])[0], state.turn))),
    chosen.filter(Boolean).map((cell) => at(cell, frame("ring chosen"))),
  ];
}

export function proposalMarks(proposals) {
  const initials = {};
  for (const { action, name } of proposals) {
    const cell = cellsIn(action).at(-1);
    if (cell) (initials[cell] ??= []).push([...name][0].toUpperCase());
  }
  return [
    proposals.flatMap(({ action }) => cellsIn(action)).map((cell) => at(cell, frame("proposed"))),
    Object.entries(initials).map(([cell, letters]) => tag(centre(cell).x + 6, centre(cell).y + 10, letters.join(""))),
  ];
}

export function focusMark(area, seat) {
  const { x, y } = areaCorner(area);
  const star = "M0-8 2.3-2.7 8-2.3 3.7 1.5 5 7.2 0 4.2-5 7.2-3.7 1.5-8-2.3-2.3-2.7z";
  return svg("path", { class: `focus-star seat-${seat}`, d: star, transform: `translate(${x + 80} ${y + 40})` });
}
