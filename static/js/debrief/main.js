// The class's debrief, as a page and as a presentation.
import { draw, part, setText } from "../lib/dom.js";
import { Presenter } from "./presenter.js";
import { loader, slideOf } from "./slides.js";

const { session, match } = part("debrief").dataset;
const hide = part("hide-names");
let definitions;

function withNames(link) {
  const url = new URL(link, location);
  url.searchParams.set("hide_names", hide.checked);
  return url.pathname + url.search + url.hash;
}

const build = (slide) => slideOf(slide, definitions, withNames);
const presenter = new Presenter({
  build,
  onNames: () => {
    hide.checked = !hide.checked;
    hide.onchange();
  },
});

const load = loader(
  () => `sessions/${session}/debrief/?match=${match}&hide_names=${hide.checked}`,
  (debrief) => {
    ({ definitions } = debrief);
    setText(part("summary"), debrief.summary);
    setText(part("caveat"), debrief.caveat);
    part("caveat").hidden = !debrief.caveat;
    part("present").disabled = false;
    for (const link of document.querySelectorAll("[data-names]")) link.href = withNames(link.href);
    draw(part("slides"), [debrief.slides, hide.checked], () => debrief.slides.map(build));
    presenter.show(debrief, hide.checked);
  },
);

hide.onchange = () => {
  history.replaceState(null, "", withNames(location.href));
  load();
};
part("present").onclick = () => presenter.open();
load();
