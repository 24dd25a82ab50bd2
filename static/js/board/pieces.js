import { svg } from "../lib/dom.js";
import { ICONS } from "./icons.js";
import { skin } from "./skin.js";

const BODIES = {
  T: "M0-13.5 14.5 12H-14.5z",
  S: "M-11.5-11.5h23v23h-23z",
  P: "M0-13.5 14-3.3 8.7 13H-8.7L-14-3.3z",
  company: "M0-14a14 14 0 1 0 0.01 0z",
};
const MARK_DROP = { T: 4, P: 1 };
// A dot, a cross, a bar and a ring: companies differ by more than colour.
const MARKS = ["M0-1.5a1.5 1.5 0 1 0 0.01 0z", "M-4 0h8M0-4v8", "M-4.5 0h9", "M0-4a4 4 0 1 0 0.01 0z"];

// Where an icon fits inside each shape, and the corner to which the company's mark then moves.
const ICON_PLACES = { T: "translate(0 4.2) scale(.72)", S: "scale(.98)", P: "translate(0 1) scale(.92)" };
const CORNERS = { T: "translate(9 -8)", S: "translate(12 -12)", P: "translate(11.5 -10.5)" };
const CUSTOMERS = { T: "M-5 0h0M0 0h0M5 0h0", S: "M-2.5 0h0M2.5 0h0", P: "M0 0h0" };

/** A product around the origin, with the skin's icon if it has one. With no seat it is an outline. */
export function piece(shape, seat, icon = skin.shapes?.[shape]?.icon) {
  const mark = (transform) => svg("path", { class: "mark", d: MARKS[seat - 1], transform });
  const skinned = () => [
    svg("path", { class: "icon", d: ICONS[icon], transform: ICON_PLACES[shape] }),
    svg("g", { transform: CORNERS[shape] }, svg("circle", { class: "corner", r: 6 }), mark("scale(.72)")),
  ];
  return svg(
    "g",
    { class: ["piece", seat ? `seat-${seat}` : "outline"] },
    svg("path", { class: "body", d: BODIES[shape] }),
    seat && (ICONS[icon] ? skinned() : mark(`translate(0 ${MARK_DROP[shape] ?? 0})`)),
  );
}

/** The customer base under a product: three for the simplest, one for the most complex. */
export const customers = (shape, seat) => svg("path", { class: `customers seat-${seat}`, d: CUSTOMERS[shape], transform: "translate(0 17.3)" });

/** A product, or with the shape "company" a company's badge, the size of a letter. */
export const token = (shape, seat) => svg("svg", { class: "token", viewBox: "-17 -17 34 34", "aria-hidden": "true" }, piece(shape, seat));

export const badge = (seat) => token("company", seat);

/** The dice of a roll such as "S2", "S" or "2". */
export function dice(roll) {
  const notches = (count) =>
    Array.from({ length: count }, (_, place) => svg("rect", { class: "notch", x: -11, y: 9 * place - 4.5 * count + 2, width: 22, height: 5, rx: 2.5 }));
  return [...roll].map((face) =>
    svg(
      "svg",
      { class: "die", viewBox: "-22 -22 44 44", "aria-hidden": "true" },
      svg("rect", { class: "face", x: -20, y: -20, width: 40, height: 40, rx: 9 }),
      face in BODIES ? svg("g", { transform: "scale(.8)" }, piece(face)) : notches(Number(face)),
    ),
  );
}
