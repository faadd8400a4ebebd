// The choices for a new table, which this browser remembers.

import { ask, latest } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { field, select, sentence } from "../parts/forms.js";

/** @import {Choices} from "../parts/forms.js" */

/**
 * A game's options, folded away under a line that sums them up.
 * @param {Game.Description} game
 * @param {Game.Offer} offer
 * @param {(error?: unknown) => void} showProblem
 */
export function foldedOptions(game, offer, showProblem) {
  const line = h("span.muted");
  const describe = latest(async () => {
    try {
      const { rules } = offer.table(false);
      const { description } = await ask("/page/rules", { game: game.name, rules });
      fill(line, sentence(offer.summary(description)));
      showProblem();
    } catch (error) {
      fill(line);
      showProblem(error);
    }
  });
  describe();
  return h(
    "details.folding",
    {},
    h("summary", {}, offer.optionsTitle, line),
    h("div.stack", {}, offer.options(describe)),
  );
}

/**
 * @param {string} label
 * @param {string} name what it is remembered under
 * @param {Choices} choices
 * @param {string} usual
 */
export function rememberedMenu(label, name, choices, usual) {
  const chosen = () => recall(name, usual);
  return {
    chosen,
    /** @param {() => void} changed */
    field(changed) {
      const control = select(choices, chosen());
      control.addEventListener("change", () => {
        remember(name, control.value);
        changed();
      });
      return field(label, control);
    },
  };
}
