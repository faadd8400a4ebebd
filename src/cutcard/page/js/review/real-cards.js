// Games played with real cards: a table of them is pasted or uploaded, and then reviewed.

import { GAME_PARTS } from "../games/list.js";
import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/format.js";
import { recall, remember } from "../lib/storage.js";
import { confirmed } from "../parts/confirm.js";
import { button, check, field, problemLine, segments, sentence } from "../parts/forms.js";
import { optionFields } from "../parts/options.js";
import { realTables } from "./real-tables.js";
import { showReview } from "./screen.js";

// With a third more for its encoding, this fits in a request.
const MOST_BYTES = 500_000;
const WORKBOOK = /\.(xls[xm]?|ods)$/i;
const DRAFT = "real-cards";

/**
 * @typedef {object} Draft what is in the form, which this browser keeps
 * @property {string} entry identifies the pasted table, so that reviewing it again replaces it
 * @property {string} text
 * @property {string} player
 * @property {boolean} isMine
 * @property {Record<string, Record<string, string>>} rules by game
 */

/** @returns {Omit<Draft, "rules">} */
function blank() {
  const entry = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return { entry, text: "", player: "", isMine: true };
}

/** @param {HTMLElement} main */
export async function realCards(main) {
  /** @type {Draft} */
  const draft = { ...blank(), rules: {}, ...recall(DRAFT, {}) };
  /** @param {Partial<Draft>} changes */
  const note = (changes) => remember(DRAFT, Object.assign(draft, changes));
  const games = Object.entries(GAME_PARTS).flatMap(([name, { realCards }]) =>
    realCards ? [{ name, ...realCards }] : [],
  );
  const pasted = h("textarea", { rows: 8, spellcheck: "false", wrap: "off" }, draft.text);
  const file = h("input", { type: "file" });
  const sheet = h("input", { placeholder: "The one that fits" });
  const sheetField = field("Sheet of the workbook", sheet);
  const player = h("input", { value: draft.player });
  player.addEventListener("input", () => note({ player: player.value }));
  const mine = check("Count it towards my progress", {
    checked: draft.isMine,
    onchange: () => note({ isMine: !draft.isMine }),
  });
  const problem = problemLine();
  const send = h("button.button.primary", {}, "Review it");
  // Whichever of the two was given last is the table.
  pasted.addEventListener("input", () => {
    file.value = "";
    offerSheets();
    note({ text: pasted.value });
  });
  file.addEventListener("change", offerSheets);
  offerSheets();

  function offerSheets() {
    sheet.value = "";
    sheetField.hidden = !WORKBOOK.test(file.value);
  }

  /** @param {(typeof games)[number]} game */
  async function ruleFields({ name, rules }) {
    /** @type {(rule: string, text: string) => void} */
    function change(rule, text) {
      const given = Object.entries({ ...draft.rules[name], [rule]: text });
      const own = Object.fromEntries(given.filter(([, value]) => value));
      note({ rules: { ...draft.rules, [name]: own } });
    }
    return optionFields(await rules(), (rule) => draft.rules[name]?.[rule] ?? "", change);
  }

  async function startAgain() {
    const cost = "This empties the form. What you have reviewed stays in your progress.";
    if (draft.text && !(await confirmed("Start a new table", cost, "Keep this one"))) return;
    note(blank());
    await realCards(main);
    main.querySelector("textarea")?.focus();
  }

  async function review() {
    const upload = file.files?.[0];
    const answer = await ask("/page/real-cards", {
      file: await encoded(upload ?? new Blob([pasted.value])),
      name: upload?.name ?? "",
      entry: draft.entry,
      sheet: sheet.value.trim(),
      rules: draft.rules,
      is_mine: draft.isMine,
      player: draft.player.trim(),
    });
    await showPlayer(answer, 0);
    scrollTo(0, 0);
  }

  /**
   * @param {Server.RealCardsReview} answer
   * @param {number} place
   */
  async function showPlayer(answer, place) {
    const { players, others, progress } = answer;
    /** @type {[number, string][]} */
    const choices = [...players.entries()];
    /** @param {string} picked */
    async function pick(picked) {
      await showPlayer(answer, Number(picked));
      /** @type {HTMLElement | null} */ (main.querySelector("input:checked"))?.focus();
    }
    const notes = [
      h("p.panel", { role: "status" }, progress.words),
      progress.beside.length > 0 && (await realTables()),
      leftOut(answer),
      players.length > 1 && segments("Player", choices, `${place}`, pick),
    ];
    const action = button("Change the table", showForm, "small");
    await showReview(main, [answer, ...others][place], { roundName: "row", action, notes });
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    send.textContent = "Grading…";
    await problem.guard(review);
    send.disabled = false;
    send.textContent = "Review it";
  }

  const form = h(
    "form.panel.real-cards",
    { onsubmit },
    field("Paste a table", pasted),
    field("Or choose a file", file),
    sheetField,
    (await Promise.all(games.map(ruleFields))).flat(),
    field("Your name, if it has several players", player),
    mine,
    problem.element,
    h("div.row", {}, send, button("New table", startAgain)),
  );
  const help = h(
    "section.panel.real-cards",
    {},
    h("h2", {}, "What to write"),
    games.flatMap(({ row, example }) => [h("p", {}, row), h("pre", {}, example)]),
    h("p.muted", {}, "An empty cell leaves out what it would have allowed to be graded."),
  );

  async function showForm() {
    const side = h("div.stack", {}, await realTables(), help);
    fill(main, h("h1", {}, "Review games with real cards"), h("div.columns", {}, form, side));
  }
  await showForm();
}

/** @param {Server.RealCardsReview} review */
function leftOut({ faults, remarks }) {
  return (
    faults.length + remarks.length > 0 &&
    h(
      "section.panel",
      { role: "alert" },
      h("h2", {}, "Not graded"),
      faults.map((fault) => h("p.problem", {}, capital(fault))),
      remarks.map((remark) => h("p.muted", {}, sentence(remark))),
    )
  );
}

/**
 * The bytes as they were saved, in Base64. The server works out their encoding.
 * @param {Blob} table
 */
async function encoded(table) {
  if (!table.size) throw new Error("paste a table, or choose a file");
  if (table.size > MOST_BYTES) throw new Error("the page takes 500 kB: cutcard review takes more");
  const bytes = new Uint8Array(await table.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
