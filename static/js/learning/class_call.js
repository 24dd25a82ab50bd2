// While a student learns, their class still sees them as present, and the start of their game calls them back.
import { format, pageData, part, setText } from "../lib/dom.js";
import { followDocument } from "../lib/live.js";

const READING_MS = 6000;
const desk = pageData("desk");
const dialog = document.getElementById("class-call");
let { game } = desk;
let leaving;

function follow() {
  const text = desk.game ? gettext("You have a table in %(name)s.") : gettext("We will call you at the start.");
  setText(part("class-status"), format(text, desk.session));
  if (desk.game && desk.game !== game) {
    dialog.showModal();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
    leaving = setTimeout(() => location.assign(dialog.querySelector("a").href), READING_MS);
  }
  game = desk.game;
}

dialog.addEventListener("close", () => clearTimeout(leaving));
followDocument("me/", desk, { pingMs: 4000, pollMs: 2000, onChange: follow, onGone: () => part("class-status").parentElement.remove() });
follow();
