import { api, ApiError } from "../lib/api.js";

const ACK_MS = 1500;
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const newKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join("");

/** Delivers a move: by socket, then by POST with the same key until the server answers. */
export class Mover {
  constructor(table) {
    this.table = table;
    this.waiting = new Map();
  }

  /** Resolves once the move is stored and its state shown; rejects with the refusal. */
  async send(action, note) {
    const { table } = this;
    const seen = table.state;
    const move = { action, note, key: newKey(), version: seen.version };
    for (;;) {
      try {
        return await this.#deliver(move);
      } catch (error) {
        if (error.why !== "stale") throw error;
        await table.live.poll();
        // News or a clock changed the version but not the position, so the move still means the same.
        const now = table.state;
        if (now.entries !== seen.entries || now.take_backs !== seen.take_backs || now.version === move.version) throw error;
        move.version = now.version;
      }
    }
  }

  heard(answer) {
    this.waiting.get(answer.key)?.(answer);
  }

  async #deliver(move) {
    const { live } = this.table;
    if (live.send({ type: "act", ...move })) {
      const answer = await Promise.race([new Promise((resolve) => this.waiting.set(move.key, resolve)), wait(ACK_MS)]);
      this.waiting.delete(move.key);
      // While the database is away the move may or may not be stored, so its key goes again below.
      if (answer?.type === "refused" && answer.why !== "unavailable") throw new ApiError(answer.status, answer);
      // The state usually follows its ack within a moment.
      for (let tries = 0; answer?.type === "ack" && tries < 25; tries++) {
        if (this.table.state.version >= answer.version) return;
        await wait(20);
      }
    }
    while (!live.stopped) {
      try {
        return this.table.show(await api("POST", `${live.path}actions/`, move, { seconds: 5 }));
      } catch (error) {
        if (!error.unanswered) throw error;
        await wait(1000);
      }
    }
  }
}
