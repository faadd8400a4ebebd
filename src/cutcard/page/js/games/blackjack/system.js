// A counting system in an address, and the one that this browser is practising.

import { recall, remember } from "../../lib/storage.js";
import { ownRules, typed } from "./house-rules.js";

/**
 * @param {URLSearchParams} query
 * @param {Server.Control[]} controls the options that describe a system, apart from its ramp
 */
export function systemIn(query, controls) {
  const keys = ["ramp", ...controls.map(({ name }) => name)];
  const named = [...query].filter(([name, text]) => keys.includes(name) && text.trim());
  return Object.fromEntries(named.map(([name, text]) => [name, typed(text)]));
}

/**
 * Without one of its own, a browser practises Hi-Lo under its house rules.
 * @returns {{rules: Game.Rules, system: Record<string, unknown>, query: string, description: string}}
 */
export function ownPractice() {
  return recall("practice", { rules: ownRules(), system: {}, query: "", description: "Hi-Lo" });
}

/**
 * @param {Game.Rules} rules
 * @param {Record<string, unknown>} system
 * @param {URLSearchParams} query
 * @param {string} description
 */
export function keepPractice(rules, system, query, description) {
  remember("practice", { rules, system, query: `${query}`, description });
}
