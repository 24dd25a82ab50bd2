// A scenario being edited. Each change goes to this browser's storage at once, and to the server within a moment.
import { api } from "../lib/api.js";
import { showDialog } from "../lib/dialogs.js";
import { html } from "../lib/dom.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;

function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // storage is blocked or full; the server still gets every change
  }
}

export class Draft {
  /** `onStatus` is told "saved", "saving" or "unsaved", and `onChange` of every edit. */
  constructor({ slug, draft, version, fault }, { onChange, onStatus }) {
    Object.assign(this, { slug, fault, onChange, onStatus, key: `ofmos-draft ${slug}` });
    const unsent = inStorage((storage) => JSON.parse(storage.getItem(this.key)));
    this.data = unsent?.draft ?? draft;
    this.version = unsent?.version ?? version;
    this.dirty = Boolean(unsent);
    addEventListener("beforeunload", (event) => this.dirty && event.preventDefault());
  }

  get(path) {
    return path.split(".").reduce((outer, name) => outer?.[name], this.data);
  }

  /** An empty value takes the field out, so that its default holds. */
  set(path, value) {
    const names = path.split(".");
    const last = names.pop();
    const holder = names.reduce((outer, name, depth) => {
      while (Array.isArray(outer) && outer.length <= name) outer.push({});
      return (outer[name] ??= /^\d$/.test(names[depth + 1]) ? [] : {});
    }, this.data);
    if (value === "" || value == null) delete holder[last];
    else holder[last] = value;
    this.changed();
  }

  changed() {
    this.dirty = true;
    this.#keep();
    this.onStatus("saving");
    this.#saveIn(PAUSE_MS);
    this.onChange();
  }

  /** Resolves to whether the server has everything. */
  save() {
    this.saving ??= this.#send().finally(() => (this.saving = null));
    return this.saving;
  }

  async #send() {
    while (this.dirty) {
      const sent = JSON.stringify(this.data);
      try {
        ({ version: this.version, fault: this.fault } = await api("PUT", `scenarios/${this.slug}/`, { draft: this.data, version: this.version }));
        this.dirty = JSON.stringify(this.data) !== sent;
        this.#keep();
      } catch (error) {
        this.onStatus("unsaved", error.message);
        if (error.why === "stale" && (await this.#settle(error))) continue;
        if (error.unanswered) this.#saveIn(RETRY_MS);
        return false;
      }
    }
    this.onStatus("saved");
    return true;
  }

  /** Two versions exist, and the author says which stay. Resolves to whether to save again. */
  async #settle(error) {
    const choice = await showDialog(
      gettext("There are two versions"),
      html("p", {}, error.message),
      html("button", { class: "button primary", value: "both" }, gettext("Keep both: make this one a copy")),
      html("button", { class: "button", value: "mine" }, gettext("Replace the other with this one")),
      html("button", { class: "button", value: "other" }, gettext("Drop this one and open the other")),
    );
    if (choice === "mine") this.version = error.body.version;
    if (!choice || choice === "mine") return Boolean(choice);
    let { slug } = this;
    if (choice === "both") {
      try {
        ({ slug } = await api("POST", "scenarios/", { copy_of: slug }));
        await api("PUT", `scenarios/${slug}/`, { draft: this.data, version: 1 });
      } catch {
        return false;
      }
    }
    this.dirty = false;
    this.#keep();
    location.assign(`/scenarios/${slug}/edit/`);
    return false;
  }

  #keep() {
    const unsent = JSON.stringify({ draft: this.data, version: this.version });
    inStorage((storage) => (this.dirty ? storage.setItem(this.key, unsent) : storage.removeItem(this.key)));
  }

  #saveIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), ms);
  }
}
