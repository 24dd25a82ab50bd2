// What the dashboard, the projector and the observers' page all read from a room.
import { badge } from "../board/pieces.js";
import { format, html, setText } from "../lib/dom.js";
import { money } from "../table/words.js";

/** The tables of the match being played, each with its board. */
export const currentTables = (room) =>
  room.tables.filter((table) => table.match === room.session.match && room.boards[table.game]).map((table) => ({ ...table, board: room.boards[table.game] }));

export const tableName = (table) => format(gettext("Table %(number)s"), table);

export const joinedText = (count) =>
  count ? format(ngettext("%(count)s student has joined", "%(count)s students have joined", count), { count }) : gettext("Waiting for students…");

export function showStatus(chip, status) {
  chip.className = `chip ${status}`;
  setText(chip, { lobby: gettext("In the lobby"), running: gettext("Running"), paused: gettext("Paused"), ended: gettext("Ended") }[status]);
}

export const seatLine = ({ seats, board }, index) => [
  badge(index + 1),
  html("span", { class: "clip grow", dir: "auto" }, seats[index].name),
  board.winners.includes(index + 1) && seats.length > 1 && html("span", { class: "chip good" }, gettext("Won")),
  html("span", { class: "money" }, money(board.companies[index].cash)),
];
