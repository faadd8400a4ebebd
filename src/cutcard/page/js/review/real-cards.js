// Games played with real cards: a table of them is pasted or uploaded, and then reviewed.

import { GAME_PARTS } from "../games/list.js";
import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital } from "../lib/format.js";
import { button, check, field, problemLine, sentence } from "../parts/forms.js";
import { showReview } from "./screen.js";

// With a third more for its encoding, this fits in a request.
const MOST_BYTES = 500_000;
const WORKBOOK = /\.(xls[xm]?|ods)$/i;

/** @param {HTMLElement} main */
export function realCards(main) {
  const games = Object.entries(GAME_PARTS).flatMap(([name, { realCards }]) =>
    realCards ? [{ name, ...realCards, input: h("input", { placeholder: realCards.usual }) }] : [],
  );
  const pasted = h("textarea", { rows: 8, spellcheck: "false", wrap: "off" });
  const file = h("input", { type: "file" });
  const sheet = h("input", { placeholder: "The one that fits" });
  const sheetField = field("Sheet of the workbook", sheet);
  const mine = check("Count it towards my progress", { checked: true });
  const problem = problemLine();
  const send = h("button.button.primary", {}, "Review it");
  // Whichever of the two was given last is the table.
  pasted.addEventListener("input", () => {
    file.value = "";
    offerSheets();
  });
  file.addEventListener("change", offerSheets);
  offerSheets();

  function offerSheets() {
    sheet.value = "";
    sheetField.hidden = !WORKBOOK.test(file.value);
  }

  async function review() {
    const rules = games
      .filter(({ input }) => input.value.trim())
      .map(({ name, rule, input }) => [name, { [rule]: Number(input.value) || input.value }]);
    const answer = await ask("/page/real-cards", {
      file: await encoded(file.files?.[0] ?? new Blob([pasted.value])),
      sheet: sheet.value.trim(),
      rules: Object.fromEntries(rules),
      is_mine: Boolean(mine.querySelector("input")?.checked),
    });
    const back = button("Change the table", showForm, "small");
    await showReview(main, answer, { roundName: "row", action: back, notes: leftOut(answer) });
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
    h(
      "div.fields",
      {},
      games.map(({ label, input }) => field(label, input)),
    ),
    mine,
    problem.element,
    h("div.row", {}, send),
  );
  const help = h(
    "section.panel.real-cards",
    {},
    h("h2", {}, "What to write"),
    games.flatMap(({ row, example }) => [h("p", {}, row), h("pre", {}, example)]),
    h("p.muted", {}, "An empty cell leaves out what it would have allowed to be graded."),
  );

  function showForm() {
    fill(main, h("h1", {}, "Review games with real cards"), h("div.columns", {}, form, help));
  }
  showForm();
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
