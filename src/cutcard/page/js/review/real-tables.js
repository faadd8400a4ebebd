// The tables of real cards that count towards progress, each with a way to remove it.

import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, counted } from "../lib/format.js";
import { confirmed } from "../parts/confirm.js";
import { button, problemLine } from "../parts/forms.js";

/** @param {() => unknown} [onRemoved] */
export async function realTables(onRemoved) {
  const list = h("ul.stack");
  const problem = problemLine();
  const heading = h("h2", { tabindex: -1 }, "Real cards in your progress");
  const panel = h("section.panel.real-cards", { hidden: true }, heading, problem.element, list);

  async function load() {
    const { tables } = await ask("/page/real-tables");
    panel.hidden &&= !tables.length;
    fill(list, tables.length ? tables.map(item) : h("li.muted", {}, "None is left."));
  }

  /** @param {Study.RealTable} table */
  function item(table) {
    const day = new Date(table.reviewed * 1000).toLocaleDateString();
    const facts = `${capital(table.game)}, ${day}, ${counted(table.decisions, "decision")}`;
    const away = button("Remove", () => problem.guard(() => remove(table)), "small");
    away.setAttribute("aria-label", `Remove ${table.id}, ${table.name}`);
    const label = h("span", {}, h("b", {}, `${table.id}: ${table.name}`), h("br"), facts);
    return h("li.row.apart", {}, label, away);
  }

  /** @param {Study.RealTable} table */
  async function remove({ id, name }) {
    const cost = `This takes ${id} (${name}) out of your progress and your drills.`;
    if (!(await confirmed("Remove", cost, "Keep it"))) return;
    await ask("/page/real-table-removal", { id });
    await load();
    heading.focus();
    await onRemoved?.();
  }

  await problem.guard(load);
  return panel;
}
