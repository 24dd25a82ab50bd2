// The chances through a game, as shares of the plot's height. For a lone company, its expected final cash.
import { format, html, svg } from "../lib/dom.js";
import { money } from "../table/words.js";
import { percent } from "./figures.js";

export class Graph {
  /** `pins` are positions to number. `onPick` gets a position, perhaps between two, and `onStep` −1 or 1. */
  constructor(element, positions, { pins, onPick, onStep }) {
    this.last = Math.max(1, positions.length - 1);
    const seats = positions[0].chances.length;
    const most = 50 * Math.ceil(Math.max(1, ...positions.map(({ expected_cash: [cash] }) => cash)) / 50);
    const height = (position, seat) => (seats === 1 ? position.expected_cash[0] / most : position.chances.slice(0, seat).reduce((a, b) => a + b, 0));
    const edge = (seat) => positions.map((position, at) => `${at} ${1 - (seat ? height(position, seat) : 0)}`);
    const each = Array.from({ length: seats }, (_, index) => index + 1);
    const pick = (event) => {
      const { left, width } = this.plot.getBoundingClientRect();
      const pin = event.type === "pointerdown" && event.target.dataset.at;
      onPick(pin ? Number(pin) : (this.last * (event.clientX - left)) / width);
    };
    const key = (event) => {
      const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity }[event.key];
      if (!step) return;
      event.preventDefault();
      onStep(step);
    };
    this.cursor = html("span", { class: "cursor" });
    this.plot = html(
      "div",
      {
        class: "plot",
        role: "slider",
        tabindex: 0,
        "aria-label": gettext("Position in the game"),
        "aria-valuemin": 0,
        "aria-valuemax": this.last,
        onpointerdown: pick,
        onpointermove: (event) => event.buttons && !event.target.dataset.at && pick(event),
        onkeydown: key,
      },
      svg(
        "svg",
        { viewBox: `0 0 ${this.last} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
        each.map((seat) => svg("path", { class: `share seat-${seat}`, d: `M${[...edge(seat), ...edge(seat - 1).reverse()].join("L")}z` })),
        svg("path", { class: "even", d: `M0 .5H${this.last}` }),
        each.slice(0, Math.max(1, seats - 1)).map((seat) => svg("path", { class: `curve seat-${seat}`, d: `M${edge(seat).join("L")}` })),
      ),
      this.cursor,
      pins.map((at, place) => {
        // Neighbouring pins stand at different heights, so that none hides another.
        const crowd = pins.slice(0, place).filter((other) => at - other < this.last / 14).length;
        return html("span", { class: "pin", "data-at": at, style: { left: this.#across(at), bottom: `calc(100% - ${1 + 1.6 * crowd}rem)` } }, place + 1);
      }),
    );
    const scale = [1, 0.5, 0].map((share) => html("span", {}, seats === 1 ? money(share * most) : percent(share, { over: true })));
    element.replaceChildren(html("div", { class: "scale", "aria-hidden": "true" }, scale), this.plot, html("div", { class: "rounds", "aria-hidden": "true" }, this.#rounds(positions)));
  }

  point(at, spoken) {
    this.cursor.style.left = this.#across(at);
    this.plot.setAttribute("aria-valuenow", at);
    this.plot.setAttribute("aria-valuetext", spoken);
  }

  #across(at) {
    return `${(100 * at) / this.last}%`;
  }

  #rounds(positions) {
    const rounds = positions.at(-1).round;
    const step = [1, 2, 5, 10, 20, 50, 100].find((size) => rounds / size <= 5) ?? 200;
    const marks = [html("span", {}, format(gettext("Round %(round)s"), { round: 1 }))];
    for (let round = step; round <= rounds; round += step) {
      const at = positions.findIndex((position) => position.round === round);
      if (at > this.last / 5) marks.push(html("span", { style: { left: this.#across(at) } }, round));
    }
    return marks;
  }
}
