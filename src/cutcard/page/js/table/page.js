// Taking a seat, or returning to one.

import { gameNamed } from "../games/list.js";
import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { button, problemLine } from "../parts/forms.js";
import { notice } from "../parts/notice.js";
import { bookmarkAt, forgetBookmark } from "./bookmark.js";
import { Connection } from "./connection.js";
import { Room } from "./room.js";

/** @import {SeatRequest} from "./connection.js" */

/** @type {Page} */
export async function show(main, table) {
  try {
    await resume(main, table);
  } catch (error) {
    const code = error instanceof Error && error.cause;
    if (code !== "bad_token" && code !== "no_table") throw error;
    const own = (await ask("/page/games")).filter((game) => game.table === table);
    if (own.some((game) => game.stand_in)) return fill(main, standInNotice(main, table));
    if (!own.length) return location.replace(`/join/${table}`);
    const review = h("a.button.primary", { href: `/review/${table}` }, "Review the game");
    fill(main, notice("This game has ended", "You have left the table.", review));
  }
}

/**
 * @param {HTMLElement} main
 * @param {string} table
 */
export function resume(main, table) {
  return sit(main, { type: "resume", table, seq: bookmarkAt(table)?.seq, log: true });
}

/**
 * For someone who comes back to find that a bot has their seat.
 * @param {HTMLElement} main
 * @param {string} table
 */
export function standInNotice(main, table) {
  const problem = problemLine();
  function takeBack() {
    forgetBookmark();
    problem.guard(() => sit(main, { type: "resume", table, take_back: true }));
  }
  return notice(
    "A bot has your seat",
    "The others went on while you were gone. You can go on from where the bot has got to.",
    button("Take my seat back", takeBack, "primary"),
    h("a.button", { href: `/review/${table}` }, "Review my play"),
    problem.element,
  );
}

/**
 * Send the message that takes a seat, and turn the page into that table.
 * A refusal throws an Error whose `cause` is the protocol's code.
 * @param {HTMLElement} main
 * @param {SeatRequest} request
 */
export async function sit(main, request) {
  if (request.type !== "resume") forgetBookmark();
  const connection = new Connection(request);
  /** @type {Protocol.Reply[]} What comes while the game's parts are loading. */
  const early = [];
  try {
    const [seated, state] = await new Promise((resolve, reject) => {
      connection.onDrop = () => reject(new Error("the server cannot be reached"));
      connection.onMessage = (message) => {
        if (message.type === "error") reject(new Error(message.message, { cause: message.code }));
        early.push(message);
        if (message.type === "state") resolve([early[0], message]);
      };
    });
    const game = await gameNamed(seated.game);
    const place = { id: seated.table, refresh: () => room.refresh() };
    const front = await game.front(state.view, (...actions) => room.act(...actions), place);
    moveTo(`/table/${seated.table}`);
    /** @type {Room} */
    const room = new Room(connection, seated, game, front);
    room.open(main, state.view, early);
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * The address changes without a load, so that the deal is not missed.
 * @param {string} path
 */
function moveTo(path) {
  const isSameTable = /^\/(join|table)\//.test(location.pathname);
  history[isSameTable ? "replaceState" : "pushState"](null, "", path);
  document.querySelector(".masthead nav [aria-current]")?.removeAttribute("aria-current");
  document.querySelector(".masthead nav a")?.setAttribute("aria-current", "true");
  addEventListener("popstate", () => location.reload());
  scrollTo(0, 0);
}
