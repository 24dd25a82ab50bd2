// Draws a position. It holds no rules: it shows what it is given.
import { draw, svg } from "../lib/dom.js";
import { AREAS, areaCorner, cellsIn, cellsOf, centre, COLUMNS, neighbour, outline, SIZE } from "./cells.js";
import { customers, piece } from "./pieces.js";
import { skin } from "./skin.js";

const SIDE = 9 * SIZE;
const AREA = 3 * SIZE;
const LAYERS = ["areas", "trail", "selection", "zones", "alignments", "pieces", "numbers", "tags", "marks"];

export function tag(x, y, text) {
  const width = 8 + 6 * [...text].length;
  const left = Math.min(x, SIDE - width);
  return svg(
    "g",
    { class: "tag" },
    svg("rect", { x: left, y, width, height: 12, rx: 6 }),
    svg("text", { x: left + width / 2, y: y + 6.2 }, text),
  );
}

export class Board {
  /** `small` leaves out the axes, names and icons, for a dashboard's many boards. */
  constructor(element, { small = false } = {}) {
    this.element = element;
    this.small = small;
    this.layers = Object.fromEntries(LAYERS.map((name) => [name, svg("g")]));
    this.placed = new Map();
    element.classList.add("board");
    const viewBox = small ? `-2 -2 ${SIDE + 4} ${SIDE + 4}` : `-28 -4 ${SIDE + 32} ${SIDE + 32}`;
    element.replaceChildren(svg("svg", { viewBox, "aria-hidden": "true" }, !small && axes(), Object.values(this.layers)));
  }

  /** `state` needs `area_values`; the rest of a game's state is drawn if it is there. */
  show({ area_values: values, companies = [], zones = [], selection = [], last_move: last, round = 1, ending }) {
    const { layers } = this;
    const current = ending ? [] : zones;
    const coming = current.map((zone) => zone.first_round > round);
    draw(layers.areas, values, () => [areas(values), !this.small && areaNames()]);
    draw(layers.zones, [current, coming], () => current.map((zone, place) => zoneShape(zone, coming[place])));
    draw(layers.tags, current, () => zoneTags(current));
    draw(layers.trail, last?.action, () => last && svg("path", { class: "trail", d: outline(cellsIn(last.action)).surface }));
    draw(layers.alignments, companies.map((company) => company.alignments), () => companies.map(alignments));
    draw(layers.selection, selection, () => light(selection));
    const covered = AREAS.filter((area) => companies.some(({ board }) => board[cellsOf([area])[4]]));
    draw(layers.numbers, [covered, values], () => covered.map((area) => smallNumber(area, values[area])));
    this.#place(companies, last);
  }

  mark(facts, build) {
    draw(this.layers.marks, facts, build);
  }

  #place(companies, last) {
    const wanted = new Map();
    companies.forEach(({ board }, index) => {
      for (const [cell, shape] of Object.entries(board)) wanted.set(`${cell} ${shape} ${index + 1}`, { cell, shape, seat: index + 1 });
    });
    const gone = [...this.placed.keys()].filter((key) => !wanted.has(key));
    const [from, to] = cellsIn(last?.action ?? "");
    const slide = last?.action.startsWith("move") ? [from, to] : [from, from && neighbour(from, 0, -1)];
    for (const [key, { cell, shape, seat }] of wanted) {
      if (this.placed.has(key)) continue;
      const before = `${slide[0]} ${shape} ${seat}`;
      let element = cell === slide[1] && gone.includes(before) && this.placed.get(before);
      if (element) this.placed.delete(before);
      else {
        element = svg("g", { class: ["placed", this.shown && "arrives"] }, piece(shape, seat, this.small ? null : undefined), !this.small && customers(shape, seat));
        this.layers.pieces.append(element);
      }
      element.dataset.at = cell;
      element.style.transform = `translate(${centre(cell).x}px, ${centre(cell).y}px)`;
      this.placed.set(key, element);
    }
    for (const key of gone.filter((key) => this.placed.has(key))) {
      const element = this.placed.get(key);
      this.placed.delete(key);
      delete element.dataset.at;
      element.classList.add("leaves");
      setTimeout(() => element.remove(), 300);
    }
    this.shown = true;
  }
}

function areas(values) {
  const most = Math.max(...Object.values(values));
  const lines = (step) => Array.from({ length: SIDE / step - 1 }, (_, n) => `M${(n + 1) * step} 0v${SIDE}M0 ${(n + 1) * step}h${SIDE}`).join("");
  return [
    svg("rect", { class: "ground", width: SIDE, height: SIDE }),
    AREAS.map((area) => {
      const { x, y } = areaCorner(area);
      return [
        svg("rect", { class: "area", x, y, width: AREA, height: AREA, opacity: (0.42 * values[area]) / most }),
        svg("text", { class: "area-number", x: x + AREA / 2, y: y + AREA / 2 }, values[area]),
      ];
    }),
    svg("path", { class: "cell-lines", d: lines(SIZE) }),
    svg("path", { class: "area-lines", d: `${lines(AREA)}M0 0h${SIDE}v${SIDE}H0z` }),
  ];
}

function areaNames() {
  return Object.entries(skin.areas ?? {}).map(([area, name]) => {
    const { x, y } = areaCorner(area);
    const squeezed = name.length > 21 && { textLength: AREA - 6, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { class: "area-name", x: x + AREA / 2, y: y + AREA - 7, ...squeezed }, name);
  });
}

/** For an area whose big number a product is standing on: between four cells, where none can. */
function smallNumber(area, value) {
  const { x, y } = areaCorner(area);
  return svg("g", { class: "small-number", transform: `translate(${x + 2 * SIZE} ${y + 2 * SIZE})` }, svg("circle", { r: 8 }), svg("text", {}, value));
}

function axes() {
  return [
    [...COLUMNS].map((column, place) => [
      svg("text", { class: "axis", x: (place + 0.5) * SIZE, y: SIDE + 8 }, column),
      svg("text", { class: "axis", x: -7, y: SIDE - (place + 0.5) * SIZE }, place + 1),
    ]),
    svg("text", { class: "axis title", x: SIDE / 2, y: SIDE + 21 }, `${skin.axes?.complexity || gettext("Complexity")} →`),
    svg("text", { class: "axis title", transform: `translate(-20 ${SIDE / 2}) rotate(-90)` }, `${skin.axes?.value || gettext("Perceived value")} →`),
  ];
}

function light(selection) {
  if (selection.length === 0 || selection.length === AREAS.length) return null;
  return [
    svg("path", { class: "shade", d: outline(cellsOf(AREAS.filter((area) => !selection.includes(area)))).surface }),
    svg("path", { class: "lit", d: outline(cellsOf(selection)).edge, "stroke-linecap": "round" }),
  ];
}

function alignments(company, index) {
  return (company.alignments ?? []).map(([first, last]) =>
    svg("path", { class: `alignment seat-${index + 1}`, d: `M${centre(first).x} ${centre(first).y}H${centre(last).x}` }),
  );
}

const tone = (zone) => (zone.amount < 0 ? "penalty" : "bonus");

function zoneShape(zone, coming) {
  const { surface, edge } = outline(cellsOf(zone.cells));
  return svg("g", { class: [tone(zone), coming && "coming"] }, svg("path", { class: "zone", d: surface }), svg("path", { class: "zone-edge", d: edge }));
}

function zoneTags(zones) {
  const stacked = {};
  return zones.map((zone) => {
    const [corner] = cellsOf(zone.cells).sort((a, b) => b[1] - a[1]);
    if (!corner) return null;
    const { x, y } = centre(corner);
    const below = (stacked[corner] = (stacked[corner] ?? -1) + 1);
    const text = `${zone.amount < 0 ? "−" : "+"}${Math.abs(zone.amount)}`;
    return svg("g", { class: tone(zone) }, tag(x - SIZE / 2 - 1, y - SIZE / 2 - 3 + 13 * below, text));
  });
}
