// The debrief full screen, one slide at a time. The address remembers the slide, for the way back from a replay.
import { draw, part, setText } from "../lib/dom.js";

export class Presenter {
  /** `build(slide)` draws one, and `onNames()` hides or shows the teams' names. */
  constructor({ build, onNames }) {
    this.build = build;
    this.dialog = document.getElementById("presenter");
    const keys = {
      ArrowRight: () => this.#step(1),
      ArrowDown: () => this.#step(1),
      PageDown: () => this.#step(1),
      ArrowLeft: () => this.#step(-1),
      ArrowUp: () => this.#step(-1),
      PageUp: () => this.#step(-1),
      Home: () => this.#step(-Infinity),
      End: () => this.#step(Infinity),
      n: onNames,
      q: () => this.#toggleQuestions(),
    };
    // On the document: a redrawn slide may have taken the focus with it.
    document.addEventListener("keydown", (event) => {
      const onTop = this.dialog.open && document.querySelectorAll("dialog[open]").length === 1;
      const action = onTop && !event.ctrlKey && !event.metaKey && !event.altKey && (keys[event.key] ?? keys[event.key.toLowerCase()]);
      if (!action) return;
      event.preventDefault();
      action();
    });
    part("previous").onclick = keys.ArrowLeft;
    part("next").onclick = keys.ArrowRight;
    part("names").onclick = onNames;
    part("ask").onclick = keys.q;
    this.dialog.addEventListener("close", () => {
      history.replaceState(null, "", location.pathname + location.search);
      if (document.fullscreenElement) document.exitFullscreen();
    });
  }

  async open() {
    // First, or the full-screen page would lie on top of the dialog.
    await document.documentElement.requestFullscreen?.().catch(() => null);
    this.dialog.showModal();
    this.#step(0);
  }

  show(debrief, hidden) {
    const first = !this.debrief;
    Object.assign(this, { debrief, hidden });
    part("names").ariaPressed = String(hidden);
    if (first && location.hash) {
      this.key = location.hash.slice(1);
      this.dialog.showModal();
    }
    if (this.dialog.open) this.#step(0);
  }

  #toggleQuestions() {
    part("ask").ariaPressed = String(this.dialog.classList.toggle("asking"));
  }

  #step(by) {
    const { slides, caveat } = this.debrief;
    const now = Math.max(0, slides.findIndex(({ key }) => key === this.key));
    const place = Math.min(slides.length - 1, Math.max(0, now + by));
    this.key = slides[place].key;
    history.replaceState(null, "", `#${this.key}`);
    draw(part("stage"), [slides[place], this.hidden], () => this.build(slides[place]));
    setText(part("place"), `${place + 1} / ${slides.length}`);
    setText(part("stage-caveat"), caveat);
  }
}
