// Players' names: the one that this browser plays under, and those on the felt.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { field } from "./forms.js";

export function nameField() {
  const input = h("input", {
    value: recall("name", ""),
    placeholder: "Player",
    maxlength: 40,
    autocomplete: "nickname",
  });
  input.addEventListener("input", () => remember("name", input.value));
  return field("Your name", input);
}

/**
 * A name that is too long is cut before its number or its "(away)", which tell players apart.
 * @param {string | null} name
 */
export function nameTag(name) {
  const [, start, ending] = (name ?? "").match(/^(.*?)((?: \d+)?(?: \(away\))?(?:’s)?)$/s) ?? [];
  return h("span.name-tag", {}, h("bdi", {}, start), ending);
}
