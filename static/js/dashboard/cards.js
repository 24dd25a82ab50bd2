// Every table at a glance. A card is made once and then only updated, so that a hundred stay smooth.
import { Board } from "../board/board.js";
import { arrange, draw, format, html, setText } from "../lib/dom.js";
import { roundText, stageName } from "../table/words.js";
import { seatLine, tableName } from "./room.js";

export class Cards {
  /** With `onTick` each card has a checkbox, and with `linkTo` it opens its table. */
  constructor(element, { onTick, linkTo } = {}) {
    Object.assign(this, { element, onTick, linkTo, cards: new Map() });
  }

  /** `tables` may carry `flags`, `urgency` and `ticked`. */
  show(tables) {
    const sorted = [...tables].sort((a, b) => (b.urgency ?? 0) - (a.urgency ?? 0) || a.number - b.number);
    const elements = sorted.map((table) => this.#update(table));
    const sameCards = elements.length === this.element.children.length && elements.every((element) => element.isConnected);
    // Cards must not swap places just as the instructor reaches for one.
    if (!sameCards || Date.now() - (this.touchedAt ?? 0) > 2000) arrange(this.element, elements);
  }

  #update(table) {
    if (!this.cards.has(table.game)) this.cards.set(table.game, this.#make(table));
    const card = this.cards.get(table.game);
    const { board, flags = [] } = table;
    if (card.version !== board.version) card.board.show(board);
    card.version = board.version;
    setText(card.round, roundText(board));
    draw(card.seats, [board.version, table.seats], () =>
      table.seats.map((_, index) =>
        html("li", { class: board.turn === index + 1 && "to-act", title: stageName(board.companies[index].stage, board.rules) }, seatLine(table, index)),
      ),
    );
    draw(card.flags, flags, () => flags.map(({ tone, text }) => html("span", { class: ["chip", tone] }, text)));
    card.element.classList.toggle("attention", table.urgency > 1);
    card.element.classList.toggle("picked", Boolean(table.ticked));
    card.tick.checked = Boolean(table.ticked);
    return card.element;
  }

  #make(table) {
    const name = tableName(table);
    const tick = html("input", { type: "checkbox", onchange: () => this.onTick(table.game, tick.checked) });
    const drawing = html("div");
    const card = { tick, board: new Board(drawing, { small: true }), round: html("span", { class: "muted" }), seats: html("ul", { class: "plain" }), flags: html("div", { class: "row flags" }) };
    const heading = html("strong", {}, name);
    const touch = () => (this.touchedAt = Date.now());
    card.element = html(
      "section",
      { class: "card stack tight table-card", "data-table": table.number, onpointermove: touch, onkeydown: touch },
      html("div", { class: "row spread nowrap" }, this.onTick ? html("label", { class: "check" }, tick, heading) : heading, card.round),
      this.linkTo ? html("a", { href: this.linkTo(table), "aria-label": format(gettext("Watch %(name)s"), { name }) }, drawing) : drawing,
      card.seats,
      card.flags,
    );
    return card;
  }
}
