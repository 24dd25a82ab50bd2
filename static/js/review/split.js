// A company's result, split into parts that add up.
import { badge } from "../board/pieces.js";
import { format, html } from "../lib/dom.js";
import { money, signed } from "../table/words.js";
import { figure } from "./figures.js";

export const PARTS = () => ({ start: gettext("Start"), luck: gettext("Dice"), events: gettext("Events"), decisions: gettext("Play") });

function withinDecisions(split, alone) {
  const [own, rival] = [-Math.round(split.own_costs), Math.round(split.rival_costs)];
  const row = (name, amount) => html("span", { class: "within" }, name, html("span", {}, amount ? signed(amount) : money(0)));
  return [row(gettext("its own slips"), own), !alone && row(gettext("its rival's slips"), rival), row(gettext("not foreseen by the bot"), split.decisions - own - rival)];
}

export function splitCards(splits, names) {
  const parts = Object.entries(PARTS());
  const largest = Math.max(1, ...splits.flatMap((split) => parts.map(([key]) => Math.abs(split[key]))));
  const bar = (amount) => html("span", { class: "track" }, html("span", { class: amount < 0 ? "loss" : "gain", style: { width: `${(50 * Math.abs(amount)) / largest}%` } }));
  return splits.map((split, index) =>
    html(
      "div",
      { class: "stack tight" },
      html("h3", { class: "row nowrap" }, badge(index + 1), html("span", { class: "clip", dir: "auto" }, names[index])),
      html(
        "div",
        { class: "split" },
        parts.map(([key, name]) => [html("span", {}, name), bar(split[key]), figure(split[key])]),
        withinDecisions(split, splits.length === 1),
        html("span", { class: "sum" }, splits.length === 1 ? gettext("Final cash") : gettext("Final lead"), figure(split.result)),
      ),
      split.decisions_made > 0 &&
        html("p", { class: "small muted" }, format(gettext("Its decisions cost %(score)s each on average, against the bot's."), { score: money(Math.round(10 * split.score) / 10) })),
    ),
  );
}
