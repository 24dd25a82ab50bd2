import { html } from "../lib/dom.js";
import { COLUMNS, neighbour } from "./cells.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** A grid of buttons over a board: one tab stop, walked with the arrow keys. */
export class Picker {
  constructor(board, label, onPick) {
    this.buttons = new Map();
    const button = (cell) => {
      const element = html("button", { type: "button", tabindex: -1, "data-cell": cell, "aria-label": cell, onclick: () => onPick(cell) });
      this.buttons.set(cell, element);
      return html("div", { role: "gridcell" }, element);
    };
    const rows = [9, 8, 7, 6, 5, 4, 3, 2, 1].map((row) => html("div", { role: "row" }, [...COLUMNS].map((column) => button(column + row))));
    this.grid = html("div", { class: "picker", role: "grid", "aria-label": label }, rows);
    this.grid.addEventListener("focusin", (event) => this.#enterAt(event.target.dataset.cell));
    this.grid.addEventListener("keydown", (event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      this.buttons.get(neighbour(event.target.dataset.cell, ...STEPS[event.key]))?.focus();
    });
    board.element.append(this.grid);
    this.#enterAt("e5");
  }

  /** `describe(cell)` gives `{label, open, pressed}`. Tabbing in lands on a cell that is open. */
  update(describe) {
    const open = [];
    for (const [cell, button] of this.buttons) {
      const facts = describe(cell);
      button.setAttribute("aria-label", facts.label);
      button.classList.toggle("open", Boolean(facts.open));
      if (facts.pressed !== undefined) button.setAttribute("aria-pressed", facts.pressed);
      if (facts.open) open.push(cell);
    }
    if (open.length && !open.includes(this.entry) && !this.grid.contains(document.activeElement)) this.#enterAt(open[0]);
  }

  #enterAt(cell) {
    if (this.entry) this.buttons.get(this.entry).tabIndex = -1;
    this.entry = cell;
    this.buttons.get(cell).tabIndex = 0;
  }
}
