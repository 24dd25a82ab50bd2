// What a player has tapped so far, and so which of the legal choices to offer.
import { cellsIn } from "../board/cells.js";

const isThrow = (action) => /^(re)?roll/.test(action);
const isConversion = (action) => action.startsWith("convert");
// Downward moves and exits from row 1 earn, so they come first.
const rank = (action) => {
  const [from, to] = cellsIn(action);
  if (isConversion(action)) return 0;
  return (to ? to[1] < from[1] : from[1] === "1") ? 1 : to ? 2 : 3;
};

export class Choosing {
  constructor(legal = []) {
    this.legal = legal;
    this.clear();
  }

  clear() {
    this.cell = this.target = this.listed = null;
    this.partners = [];
  }

  /** A roll or a pass that offers no choice. */
  get forced() {
    const [only] = this.legal;
    return this.legal.length === 1 && (isThrow(only) || only === "pass") ? only : null;
  }

  get rerolls() {
    return this.legal.every(isThrow) ? [] : this.legal.filter(isThrow);
  }

  get started() {
    return Boolean(this.cell || this.listed);
  }

  /** The actions that begin on a cell. */
  from(cell) {
    return this.legal.filter((action) => (isConversion(action) ? cellsIn(action).includes(cell) : cellsIn(action)[0] === cell));
  }

  pick(cell) {
    const conversions = this.from(this.cell).filter(isConversion);
    if (this.legal.includes(`move ${this.cell} ${cell}`)) this.target = this.target === cell ? null : cell;
    else if (cell !== this.cell && conversions.length > 1 && this.#swapsIn(cell, conversions)) {
      this.partners = [cell, ...this.partners.filter((other) => other !== cell)];
    } else {
      const again = cell === this.cell && !this.target;
      this.clear();
      if (!again && this.from(cell).length) this.cell = cell;
    }
  }

  list(actions) {
    this.clear();
    this.listed = actions;
  }

  /** Only while the conversion alone is on show does a tap change who is in it. */
  #swapsIn(cell, conversions) {
    return this.converting && conversions.some((action) => cellsIn(action).includes(cell));
  }

  get converting() {
    return this.target === "convert";
  }

  get hasOtherConversions() {
    return this.from(this.cell).filter(isConversion).length > 1;
  }

  get offered() {
    if (this.listed) return this.listed;
    if (!this.cell) return this.legal.every(isThrow) && !this.forced ? this.legal : [];
    if (this.target && !this.converting) {
      return [`move ${this.cell} ${this.target}`, `launch ${this.target}`].filter((action) => this.legal.includes(action));
    }
    // Of many possible conversions, offer one: with the products tapped last, and otherwise the lowest.
    const fit = (action) =>
      cellsIn(action).reduce((sum, cell) => sum + (this.partners.includes(cell) ? 1000 / (1 + this.partners.indexOf(cell)) : 0) - cell[1], 0);
    const here = this.from(this.cell);
    const conversion = here.filter(isConversion).sort((a, b) => fit(b) - fit(a)).slice(0, 1);
    return this.converting ? conversion : [...conversion, ...here.filter((action) => !isConversion(action)).sort((a, b) => rank(a) - rank(b))];
  }
}
