// The line to a table. Once seated, it returns to the seat by itself whenever it is cut.
// It also adds this browser's own randomness to every shuffle, as docs/reference/protocol.md describes.

const LONGEST_WAIT = 3000;
// A line can die without closing. A move that goes unanswered this long gives that away.
const PATIENCE = 10_000;

/** @typedef {Protocol.Create | Protocol.Join | Protocol.Resume} SeatRequest */

export class Connection {
  /** @type {(message: Protocol.Reply, answered?: Protocol.Request) => void} */
  onMessage = () => {};
  /** @type {() => void} */
  onDrop = () => {};
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Protocol.Request[]} The server answers them in this order. */
  #unanswered = [];
  /** @type {Protocol.Resume | undefined} */
  #wayBack;
  /** @type {string | undefined} The commitment of the last shuffle that was contributed to. */
  #contributedTo;
  #failures = 0;
  #watchdog = 0;

  /** @param {SeatRequest} request */
  constructor(request) {
    this.#open(request);
    // A socket does not notice by itself that the network has gone.
    addEventListener("offline", () => this.isOpen && this.#lose());
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {Protocol.Request["type"]} type */
  awaits(type) {
    return this.#unanswered.some((request) => request.type === type);
  }

  /**
   * Returns whether there was a line to send it on.
   * @param {Protocol.Request} request
   */
  send(request) {
    if (!this.isOpen) return false;
    this.#socket?.send(JSON.stringify(request));
    this.#unanswered.push(request);
    if (request.type === "act" || request.type === "leave") {
      clearTimeout(this.#watchdog);
      this.#watchdog = setTimeout(() => this.#lose(), PATIENCE);
    }
    return true;
  }

  /** Tell the table that a player who was marked away is here. */
  comeBack() {
    if (this.#wayBack) this.send(this.#wayBack);
  }

  close() {
    this.onDrop = () => {};
    this.#wayBack = undefined;
    this.#socket?.close();
  }

  /** @param {SeatRequest} request */
  #open(request) {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#socket = socket;
    this.#unanswered = [];
    socket.onopen = () => {
      // A game may be dealt as soon as the seat is taken, so its commitment is asked for first.
      if (request.type === "resume") this.send(request);
      else this.send({ type: "commit", table: request.type === "join" ? request.table : null });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data), request);
    socket.onclose = () => this.#lose();
  }

  /**
   * @param {Protocol.Reply} message
   * @param {SeatRequest} request
   */
  #receive(message, request) {
    clearTimeout(this.#watchdog);
    const answered = isAnswer(message) ? this.#unanswered.shift() : undefined;
    if (message.type === "commitment" && request.type !== "resume") {
      this.#contributedTo = message.commitment;
      this.send({ ...request, contribution: randomText() });
      return;
    }
    if (message.type === "seated") {
      this.#wayBack = { ...this.#wayBack, type: "resume", table: message.table };
      this.#failures = 0;
    }
    if (message.type === "state") this.#follow(message);
    // A contribution changes nothing in sight, and is refused if another tab has made one.
    if (answered?.type !== "contribute") this.onMessage(message, answered);
  }

  /** @param {Table.State} state */
  #follow({ seq, commitment, over }) {
    if (this.#wayBack) this.#wayBack.seq = seq;
    if (over || commitment === this.#contributedTo || this.awaits("leave")) return;
    this.#contributedTo = commitment;
    this.send({ type: "contribute", text: randomText() });
  }

  #lose() {
    clearTimeout(this.#watchdog);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    if (this.awaits("contribute")) this.#contributedTo = undefined;
    this.#unanswered = [];
    if (!this.#failures) this.onDrop();
    const wait = Math.min(LONGEST_WAIT, 300 * 2 ** this.#failures++);
    setTimeout(() => this.#wayBack && this.#open(this.#wayBack), wait);
  }
}

/** @param {Protocol.Reply} message */
function isAnswer(message) {
  if (message.type === "state") return message.reply;
  return !["seated", "presence", "left"].includes(message.type);
}

/** `getRandomValues` is the one part of `crypto` that a page has over plain HTTP too. */
function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
