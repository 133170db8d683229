import { Problem, siteUrl } from "../shared/http.js";
import { randomHex } from "../shared/random.js";

/** @import { Company, Move, Step } from "../shared/api.js" */

/**
 * @typedef {object} Listener
 * @property {(update: Step) => void} update
 * @property {(secondsLeft: number) => void} clock
 * @property {(company: Company) => void} company
 * @property {(seat: number, phrase: string) => void} said
 * @property {(trouble: Problem | null) => void} trouble null once all is well again
 * @property {(refusal: Problem) => void} refused of something other than a move
 */

const SILENCE_MS = 20_000; // the server pings more often than this
const ANSWER_MS = 7_000; // for a hello or a move; slower only while the database is away
const LONGEST_RETRY_MS = 4_000;

/** The room's socket. It reconnects by itself, misses no event, and never drops a move. */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Moves not yet answered, by id. @type {Map<string, {move: Move, settle: (refusal?: Problem) => void}>} */
  #unanswered = new Map();
  #isGreeted = false;
  #version = 0;
  #failures = 0;
  /** By the wall clock, which runs on while a phone sleeps: when to give up, or to dial again. */
  #deadline = 0;
  #url;
  #token;
  #listener;

  /** @param {string} roomId @param {string | undefined} token @param {Listener} listener */
  constructor(roomId, token, listener) {
    this.#url = siteUrl(`rooms/${roomId}/ws`).replace(/^http/, "ws");
    this.#token = token;
    this.#listener = listener;
    const dialIfDown = () => this.#socket || this.#deadline === Infinity || this.#dial();
    setInterval(() => this.#watch(), 250);
    addEventListener("online", dialIfDown);
    addEventListener("offline", () => this.#socket && this.#lose());
    document.addEventListener("visibilitychange", dialIfDown);
    this.#dial();
  }

  /** Settles once the server has stored or refused the move. @param {Move} move @returns {Promise<void>} */
  play(move) {
    const id = randomHex();
    return new Promise((resolve, reject) => {
      const settle = (/** @type {Problem=} */ refusal) => {
        this.#unanswered.delete(id);
        refusal ? reject(refusal) : resolve();
      };
      this.#unanswered.set(id, { move, settle });
      this.#sendMove(id);
    });
  }

  /** @param {string} phrase */
  say(phrase) {
    if (this.#isGreeted) this.#send({ type: "say", phrase });
  }

  #watch() {
    if (Date.now() < this.#deadline) return;
    if (this.#socket) this.#lose();
    else this.#dial();
  }

  #dial() {
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#send({ type: "hello", token: this.#token, after: this.#version });
    socket.onmessage = (message) => this.#hear(JSON.parse(message.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#deadline = Date.now() + 2 * ANSWER_MS;
  }

  /** Hangs up without waiting for a goodbye, which a dead line would never bring. */
  #lose(trouble = new Problem({ code: "offline" })) {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#isGreeted = false;
    const pause = Math.min(400 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (1 - Math.random() / 2);
    this.#deadline = trouble.isPassing ? Date.now() + pause : Infinity;
    this.#listener.trouble(trouble);
  }

  /** @param {any} frame */
  #hear(frame) {
    this.#deadline = Date.now() + SILENCE_MS;
    if (frame.type === "update") this.#update(frame);
    else if (frame.type === "error") this.#refusal(new Problem(frame));
    else if (frame.type === "clock") this.#listener.clock(frame.seconds_left);
    else if (frame.type === "company") this.#listener.company(frame);
    else if (frame.type === "said") this.#listener.said(frame.seat, frame.phrase);
    else if (frame.type === "ping" && frame.version > this.#version) this.#lose();
    if (this.#unanswered.size > 0 && this.#socket) this.#expectAnswer();
  }

  /** @param {Step & {ack?: string}} frame */
  #update(frame) {
    this.#version = frame.view.version;
    if (!this.#isGreeted) {
      this.#isGreeted = true;
      this.#failures = 0;
      this.#listener.trouble(null);
      for (const id of this.#unanswered.keys()) this.#sendMove(id);
    }
    this.#unanswered.get(frame.ack ?? "")?.settle();
    this.#listener.update(frame);
  }

  /** @param {Problem} refusal */
  #refusal(refusal) {
    const waiting = this.#unanswered.get(refusal.fields.id);
    if (!this.#isGreeted) return this.#lose(refusal);
    if (!waiting) return this.#listener.refused(refusal);
    if (!refusal.isPassing) return waiting.settle(refusal);
    // The move may have been stored. It goes again, under the same id, on the next connection.
    this.#failures = 3;
    this.#lose(refusal);
  }

  /** @param {string} id */
  #sendMove(id) {
    if (!this.#isGreeted) return;
    this.#send({ type: "move", id, ...this.#unanswered.get(id)?.move });
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#deadline = Math.min(this.#deadline, Date.now() + ANSWER_MS);
  }

  /** @param {object} frame */
  #send(frame) {
    this.#socket?.send(JSON.stringify(frame));
  }
}
