import { arrange, html, part, setText } from "../lib/dom.js";
import { showRoom } from "./public.js";
import { joinedText } from "./room.js";

const NAMES_SHOWN = 60;
const chips = new Map();

function drawArrivals(names) {
  const list = part("arrivals");
  list.classList.toggle("many", names.length > 16);
  // Newest first, so that each student sees their own name arrive even in a full hall.
  const newest = names.map((name, place) => [`${place} ${name}`, name]).slice(-NAMES_SHOWN).reverse();
  for (const [key, name] of newest) if (!chips.has(key)) chips.set(key, html("li", { class: "clip", dir: "auto" }, name));
  arrange(list, newest.map(([key]) => chips.get(key)));
}

showRoom({
  rows: (news, announced) => 12 - 2 * news - (announced ? 1 : 0),
  onDraw(room, tables) {
    const { locked, status } = room.session;
    part("late-door").hidden = tables.length === 0 || locked || status === "ended";
    setText(part("joined"), joinedText(room.student_count));
    drawArrivals(room.names);
  },
});
