// The instructor's announcements and questions, above the board.
import { arrange, draw, format, html, part } from "../lib/dom.js";
import { dayAndTime } from "../lib/time.js";

const elements = new Map();
const dismissed = new Set();

function answering({ id, text, choices, answer }) {
  const send = `PUT me/answers/${id}/`;
  const choice = (option) =>
    html(
      "button",
      { class: ["button compact", option === answer && "primary"], "aria-pressed": String(option === answer), "data-key": option, "data-api": send, "data-body": JSON.stringify({ text: option }) },
      option,
    );
  if (choices.length) return html("div", { class: "row" }, choices.map(choice));
  return html(
    "form",
    { class: "row nowrap", "data-api": send },
    html("input", { name: "text", value: answer, required: true, maxlength: 300, dir: "auto", autocomplete: "off", "aria-label": text }),
    html("button", { class: "button primary", "data-key": "send" }, gettext("Send")),
  );
}

function build(notice, desk) {
  const dismiss = () => {
    dismissed.add(notice.id);
    drawNotices(desk);
  };
  const source = notice.answer ? gettext("Answer sent ✓") : notice.is_question ? gettext("Your instructor asks") : (notice.source ?? gettext("From your instructor"));
  return [
    html(
      "div",
      { class: "row nowrap" },
      html("div", { class: "grow" }, html("p", { class: "eyebrow" }, source), html("p", { dir: "auto" }, html("strong", {}, notice.text))),
      (!notice.is_question || notice.answer) && html("button", { class: "button compact", onclick: dismiss }, gettext("OK")),
    ),
    notice.is_question && answering(notice),
  ];
}

export function drawNotices(desk) {
  const { closes_at: closes, status } = desk.session;
  const deadline = closes && status !== "ended" && { id: `deadline ${closes}`, source: gettext("Homework"), text: format(gettext("Finish by %(time)s."), { time: dayAndTime(closes) }) };
  const shown = [deadline, ...desk.notices].filter((notice) => notice && !dismissed.has(notice.id));
  // Each keeps its own element, so that a new notice does not wipe an answer being typed.
  for (const notice of shown) {
    if (!elements.has(notice.id)) elements.set(notice.id, html("div", { class: "note stack tight" }));
    draw(elements.get(notice.id), notice, () => build(notice, desk));
  }
  arrange(part("notices"), shown.map(({ id }) => elements.get(id)));
}
