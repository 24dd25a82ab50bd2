// The way from a student's table to their team's report.
import { html, part } from "../lib/dom.js";

export function offerReport(desk) {
  const link = part("report-link");
  if (!desk.session.show_reports || !desk.game) return link?.remove();
  if (!link) part("turn").append(html("a", { class: "button primary", "data-part": "report-link", href: "/report/" }, gettext("Your team's report and questions")));
}
