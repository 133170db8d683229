import { isSlow } from "../game/house-rules.js";
import { siteUrl } from "../shared/http.js";

/**
 * @typedef {object} Listener
 * @property {() => object} hello the fields of the first frame
 * @property {(frame: any, isFirst: boolean) => void} frame
 * @property {() => boolean} isAttended whether the player should count as present
 * @property {(wasUp: boolean, reason?: string) => void} down
 */

/** How often to ping, and how long a silence means a dead line. */
const ON_THE_CLOCK = { pingMs: 1_500, silenceMs: 4_500 };
const AT_LEISURE = { pingMs: 3_000, silenceMs: 12_000 };
const UNPINGED_SILENCE_MS = 20_000; // the server pings after 15 seconds
const DIAL_MS = 15_000;
const LONGEST_RETRY_MS = 8_000;
const LEAP_MS = 2_000;

/**
 * A WebSocket to the room that notices when it is dead, and dials again. The server counts it as
 * present while it pings, so a page that is hidden listens on without pinging.
 */
export class RoomSocket {
  /** Whether the server has answered this socket's hello with an update. */
  isUp = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #pace = AT_LEISURE;
  #failures = 0;
  #hasPinged = false;
  #pingTimer = 0;
  /** By `performance.now`: when to give up, or to dial again. */
  #deadline = 0;
  #wallClockOffset = Date.now() - performance.now();
  #url;
  #listener;

  /** @param {string} roomId @param {Listener} listener */
  constructor(roomId, listener) {
    this.#url = siteUrl(`rooms/${roomId}/ws`).replace(/^http/, "ws");
    this.#listener = listener;
    const dialIfDown = () => this.#socket || this.#deadline === Infinity || this.#dial();
    setInterval(() => this.#watch(), 250);
    addEventListener("online", dialIfDown);
    addEventListener("offline", () => this.#socket && this.#lose());
    document.addEventListener("visibilitychange", () => {
      dialIfDown();
      if (!this.isUp) return;
      if (!document.hidden || !this.#hasPinged) this.#ping();
      this.#expectFrame();
    });
    this.#dial();
  }

  /** @param {object} frame */
  send(frame) {
    this.#socket?.send(JSON.stringify(frame));
  }

  /** Waits for no goodbye, which a dead line would never bring. @param {number} pauseMs until the next dial */
  hangUp(pauseMs = this.#nextPause()) {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    clearTimeout(this.#pingTimer);
    this.#pingTimer = 0;
    this.#socket = undefined;
    this.isUp = this.#hasPinged = false;
    this.#deadline = performance.now() + pauseMs;
  }

  #nextPause() {
    return Math.min(400 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (1 - Math.random() / 2);
  }

  #watch() {
    // `performance.now` may stand still while a phone sleeps, and then the wall clock leaps ahead.
    const offset = Date.now() - performance.now();
    const hasSlept = offset - this.#wallClockOffset > LEAP_MS;
    this.#wallClockOffset = offset;
    if (!(hasSlept && this.isUp) && performance.now() < this.#deadline) return;
    if (this.#socket) this.#lose();
    else this.#dial();
  }

  #dial() {
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.send({ type: "hello", ...this.#listener.hello() });
    socket.onmessage = (message) => this.#hear(JSON.parse(message.data));
    socket.onclose = ({ reason }) => this.#lose(reason);
    this.#socket = socket;
    this.#deadline = performance.now() + DIAL_MS;
  }

  /** @param {string} [reason] */
  #lose(reason) {
    const wasUp = this.isUp;
    this.hangUp();
    this.#listener.down(wasUp, reason);
  }

  /** @param {any} frame */
  #hear(frame) {
    const isFirst = !this.isUp;
    if (frame.type === "update") {
      this.isUp = true;
      this.#failures = 0;
      const { seconds_left, rules } = frame.view;
      this.#pace = seconds_left === null || isSlow(rules) ? AT_LEISURE : ON_THE_CLOCK;
    }
    this.#expectFrame();
    // A socket that never pinged would count as present for as long as it stayed open.
    if (this.isUp && document.hidden && !this.#hasPinged) this.#ping();
    // A timer that a frame starts is not held back in a hidden tab, as a repeating one is.
    this.#pingTimer ||= setTimeout(() => {
      this.#pingTimer = 0;
      if (this.#listener.isAttended()) this.#ping();
      else if (this.isUp) this.#expectFrame();
    }, this.#pace.pingMs);
    this.#listener.frame(frame, isFirst);
  }

  #ping() {
    this.#hasPinged = true;
    this.send({ type: "ping" });
  }

  #expectFrame() {
    const silenceMs = this.#listener.isAttended() ? this.#pace.silenceMs : UNPINGED_SILENCE_MS;
    this.#deadline = performance.now() + silenceMs;
  }
}
