// The hot-zone form: paint it on a board, and read what students will read.
import { Board } from "../board/board.js";
import { AREAS, areaOf, cellsOf } from "../board/cells.js";
import { Picker } from "../board/picker.js";
import { part, setText } from "../lib/dom.js";
import { zoneEffect } from "../table/zones.js";
import { currentTables } from "./room.js";

export function setUpZoneForm(room) {
  const dialog = document.getElementById("zone");
  const form = dialog.querySelector("form");
  const painted = new Set();
  const board = new Board(part("zone-board"));
  const picker = new Picker(board, gettext("Where the zone lies"), (cell) => {
    const erase = painted.has(cell);
    for (const each of part("by-cell").checked ? [cell] : cellsOf([areaOf(cell)])) erase ? painted.delete(each) : painted.add(each);
    refresh();
  });

  function zone() {
    const areas = AREAS.filter((area) => cellsOf([area]).every((cell) => painted.has(cell)));
    return {
      cells: [...areas, ...[...painted].filter((cell) => !areas.includes(areaOf(cell))).sort()],
      on: [...form.elements.on].filter((box) => box.checked).map((box) => box.value),
      amount: Number(form.elements.amount.value),
    };
  }

  function missing() {
    if (painted.size === 0) return gettext("Choose where on the map the zone lies.");
    return zone().on.length === 0 ? gettext("Tick at least one thing that the zone applies to.") : null;
  }

  function refresh() {
    const values = currentTables(room)[0]?.board.area_values;
    if (values) board.show({ area_values: values, zones: [zone()] });
    picker.update((cell) => ({ label: cell, open: true, pressed: painted.has(cell) }));
    setText(part("zone-effect"), missing() ?? `${zoneEffect(zone())}. ${gettext("At each table it begins with the next round.")}`);
  }

  dialog.addEventListener("dialog:opening", refresh);
  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => {
    if (!missing()) return;
    event.preventDefault();
    event.stopPropagation();
    part("zone-effect").classList.add("warn");
  });
  form.addEventListener("api:body", ({ detail: body }) => (body.cells = zone().cells));
  form.addEventListener("api:done", () => {
    form.reset();
    painted.clear();
    part("zone-effect").classList.remove("warn");
  });
}
