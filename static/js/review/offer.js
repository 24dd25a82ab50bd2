// The way from a student's finished game to its review.
import { html, part } from "../lib/dom.js";

export function offerReview(desk, state) {
  const link = part("review-link");
  if (!state?.ending || !desk.session.show_reviews) return link?.remove();
  if (!link) part("turn").append(html("a", { class: "button primary", "data-part": "review-link", href: `/games/${desk.game}/review/` }, gettext("Was it luck or judgement? See the review")));
}
