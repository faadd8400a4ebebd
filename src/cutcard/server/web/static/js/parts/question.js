// A position put to a player away from the table, in a review or a drill.

import { fill, h } from "../lib/dom.js";
import { keyedButton } from "../lib/keys.js";
import { redraw } from "../lib/motion.js";
import { actionName, cardsOf, MOVE_KEYS } from "./bars.js";
import { claimForm } from "./number-form.js";
import { actionFor, toggled } from "./picking.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Picking} from "./cribbage-felt.js" */

/**
 * Draw the position, and wait for one of its legal actions.
 * @param {{felt: HTMLElement, controls: HTMLElement}} places
 * @param {{legal: string[], phase?: string}} position
 * @param {(picking?: Picking) => Child[]} draw
 * @returns {Promise<string>}
 */
export function askAction({ felt, controls }, { legal, phase }, draw) {
  const verb = legal[0].split(" ")[0];
  const allowed = legal.flatMap(cardsOf);
  return new Promise((resolve) => {
    /** @param {string[]} picked */
    function show(picked) {
      const action = actionFor(picked, legal);
      if (action && verb === "play") return resolve(action);
      /** @param {string} card */
      const onPick = (card) => show(toggled(picked, card, legal));
      redraw(felt, ...draw(allowed.length ? { allowed, picked, onPick } : undefined));
      fill(controls, choices(action));
    }

    /** @param {string | undefined} action */
    function choices(action) {
      if (verb === "play") return h("p.muted", {}, "Pick the card to play.");
      if (verb === "claim") return claimForm(legal, resolve);
      if (verb === "discard") {
        const onclick = () => action && resolve(action);
        return keyedButton("Discard", "D", { class: "primary", disabled: !action, onclick });
      }
      return legal.map((move) =>
        keyedButton(actionName(move, phase), MOVE_KEYS[move], { onclick: () => resolve(move) }),
      );
    }

    show([]);
  });
}
