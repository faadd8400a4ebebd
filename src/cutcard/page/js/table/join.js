// Where an invite link leads.

import { gameNamed } from "../games/list.js";
import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, counted } from "../lib/format.js";
import { recall } from "../lib/storage.js";
import { field, problemLine, select } from "../parts/forms.js";
import { nameField } from "../parts/name.js";
import { notice } from "../parts/notice.js";
import { resume, sit, standInNotice } from "./page.js";

/** @type {Page} */
export async function show(main, table) {
  const invitation = await ask(`/page/invitations/${table}`).catch((error) => {
    if (error.cause !== "no_table") throw error;
  });
  if (!invitation) {
    const help = "No table has this link. Check that all of it was copied, or ask for a new one.";
    return fill(main, notice("This invite leads nowhere", help));
  }
  const { game, names, rules, clock, partners, full, over, yours, stand_in } = invitation;
  if (yours) return resume(main, table);
  if (stand_in) return fill(main, standInNotice(main, table));
  if (over) return fill(main, notice("This game is over", "Ask your friend for a new invite."));
  if (full) {
    const help = "Every seat is taken. Ask for an invite to another table, or start your own.";
    return fill(main, notice("This table is full", help));
  }
  const problem = problemLine();
  const partner = select([["", "Anyone"], ...partners], "");
  const join = h("button.button.primary", {}, "Join the table");
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    join.disabled = true;
    const seat = partner.value ? Number(partner.value) : null;
    await problem.guard(() => sit(main, { type: "join", table, name: recall("name", ""), seat }));
    join.disabled = false;
  };
  const form = h(
    "form.stack.joining",
    { onsubmit },
    nameField(),
    partners.length > 0 && field("Your partner", partner),
    join,
    problem.element,
  );
  const who = `At the table: ${names.join(", ")}.`;
  const turns = clock !== null && ` A turn may take ${counted(clock, "second")}.`;
  const terms = h("p.muted", {}, `${capital(rules)}.`, turns);
  fill(main, notice(`You are invited to ${(await gameNamed(game)).title}`, who, terms, form));
}
