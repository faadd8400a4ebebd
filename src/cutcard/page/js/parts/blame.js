// Finding the field that a refusal is about.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const QUOTED = /(?<![\p{L}\d])'(.+?)'(?![\p{L}\d])/gu;
// What is in quotes is the user's own text, so it is matched first and left alone.
const CODE_NAME = new RegExp(`${QUOTED.source}|\\b[a-z]+(?:_[a-z\\d]+)+\\b`, "giu");

/**
 * The field that the message begins by naming, or else the one that holds the text that it quotes.
 * @param {string} message
 * @param {Element} form
 * @param {Field} [edited] the last that was changed, which is suspected before the others
 */
export function fieldAtFault(message, form, edited) {
  const fields = fieldsIn(form).sort((one, other) => +(other === edited) - +(one === edited));
  const subject = `${plain(message)} `;
  const quotes = [...message.matchAll(QUOTED)].map(([, text]) => text.toLowerCase());
  /** @param {Field} field */
  const isNamed = (field) =>
    [field.name, labelOf(field)].some((name) => name && subject.startsWith(`${plain(name)} `));
  /** @param {Field} field */
  const isQuoted = ({ type, value }) => {
    const text = type === "text" ? value.trim().toLowerCase() : "";
    return [text, ...text.split(/[\s,]+/)].some((piece) => quotes.includes(piece));
  };
  return fields.find(isNamed) ?? fields.find(isQuoted);
}

/**
 * The message, with a name such as `max_bet` replaced by the label that the form shows for it.
 * @param {string} message
 * @param {Element} form
 */
export function inLabels(message, form) {
  return message.replace(CODE_NAME, (name) => {
    const field = fieldsIn(form).find((one) => one.name === name.toLowerCase());
    return field ? `“${labelOf(field)}”` : name;
  });
}

/** @param {Element} form */
function fieldsIn(form) {
  const fields = /** @type {Field[]} */ ([...form.querySelectorAll("input, select, textarea")]);
  return fields.filter((field) => !field.closest("[hidden]"));
}

/** @param {Field} field */
function labelOf(field) {
  return field.ariaLabel ?? field.labels?.[0]?.textContent ?? "";
}

/** @param {string} words */
function plain(words) {
  return words
    .toLowerCase()
    .replace(/[_:]/g, " ")
    .replace(/^(the|an?) /, "");
}
