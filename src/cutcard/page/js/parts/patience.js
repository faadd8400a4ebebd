// Waiting, in a drill or a lesson: for the player to go on, and for the server to answer.

import { fill } from "../lib/dom.js";
import { returnFocus } from "../lib/focus.js";
import { keyedButton } from "../lib/keys.js";

/**
 * @param {string} label
 * @param {HTMLElement} controls
 */
export function pressed(label, controls) {
  return new Promise((onclick) => {
    fill(controls, keyedButton(label, "N", { class: "primary", onclick }));
    returnFocus();
  });
}

/**
 * After a failure, say why and offer another try, so that no question or answer is lost.
 * @template T
 * @param {() => Promise<T>} request
 * @param {{show(error?: unknown): void}} problem
 * @param {HTMLElement} controls
 */
export async function askUntilAnswered(request, problem, controls) {
  while (true) {
    problem.show();
    fill(controls);
    try {
      return await request();
    } catch (error) {
      problem.show(error);
      await pressed("Try again", controls);
    }
  }
}
