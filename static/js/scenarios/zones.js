// The editor's hot zones: a timeline, and the fields of the one that is chosen.
import { draw, html, part } from "../lib/dom.js";
import { timeline } from "./timeline.js";
import { BLANK_ZONE, onCard, ZoneFields } from "./zone_fields.js";

export class ZonesEditor {
  /** `game()` gives the draft's `rounds` and `values`. */
  constructor(draft, game) {
    Object.assign(this, { draft, game, chosen: 0, redraws: 0, roundFields: [...document.querySelectorAll("[data-round]")] });
    this.fields = new ZoneFields(() => this.#read());
    const deck = document.getElementById("deck");
    onCard(deck, ({ headline, cells, on, amount, rounds }) => {
      deck.close();
      this.#add({ headline, cells, on, amount }, rounds);
    });
    part("add-zone").addEventListener("click", () => this.#add(BLANK_ZONE, 5));
    part("remove-zone").addEventListener("click", () => {
      this.#zones.splice(this.chosen, 1);
      this.draft.changed();
      this.choose(0);
      part("timeline").focus();
    });
  }

  /** When its tab is shown: the skin may have changed. */
  open() {
    this.fields.dress();
    this.choose(this.chosen);
  }

  choose(index) {
    this.chosen = index;
    const zone = this.#zones[index];
    part("zone-editor").hidden = !zone;
    if (zone) {
      this.fields.zone = zone;
      for (const field of this.roundFields) field.value = { first_round: 1, ...zone }[field.dataset.round] ?? "";
    }
    this.#draw();
  }

  get #zones() {
    return (this.draft.data.zones ??= []);
  }

  #add(zone, length) {
    const first = Math.ceil(this.game().rounds / 3);
    this.#zones.push({ ...zone, first_round: first, last_round: first + length - 1 });
    this.draft.changed();
    this.choose(this.#zones.length - 1);
    part("headline").focus();
  }

  #read() {
    const timing = this.roundFields.filter(({ value }) => value !== "").map(({ dataset, value }) => [dataset.round, Number(value)]);
    this.#zones[this.chosen] = { ...this.fields.zone, ...Object.fromEntries(timing) };
    this.draft.changed();
    this.#draw();
  }

  #draw() {
    const { rounds, values } = this.game();
    const onMove = (index, timing) => {
      Object.assign(this.#zones[index], timing);
      this.draft.changed();
      this.choose(index);
    };
    this.fields.show(values);
    draw(part("timeline"), ++this.redraws, () =>
      timeline(this.#zones, rounds, { chosen: this.chosen, onChoose: (index) => this.choose(index), onMove }) ||
      html("p", { class: "empty muted" }, gettext("No news is planned. Add an event card, or paint a zone of your own.")),
    );
  }
}
