import { api } from "../lib/api.js";

const RETRY_MS = 2000;

/** The lessons done. Each counts at once, and is sent until the server has it. */
export class Progress {
  constructor(done, onTrouble) {
    this.done = new Set(done);
    this.onTrouble = onTrouble;
    // One at a time: the first answer may bring the cookie that the others need.
    this.sent = Promise.resolve();
  }

  mark(slug, action) {
    this.done.add(slug);
    this.sent = this.sent.then(() => this.#send(slug, action));
  }

  async #send(slug, action) {
    for (let wait = RETRY_MS; ; wait = Math.min(5 * RETRY_MS, wait + RETRY_MS)) {
      try {
        await api("PUT", `tutorial/${slug}/`, { action }, { seconds: 5 });
        return this.onTrouble(false);
      } catch {
        this.onTrouble(true);
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }
}
