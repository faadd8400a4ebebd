// Sister pages under one heading, with a link to each.

import { h } from "../lib/dom.js";
import { thisTab } from "../lib/storage.js";
import { named } from "./notice.js";

/** @type {(query: URLSearchParams) => void} */
let carry = () => {};

/**
 * Load the tab that the address names, or the first if it names none.
 * @template T
 * @param {string} title
 * @param {string} path the address before a tab's name
 * @param {Record<string, Game.Tab<T>>[]} groups the tabs of each game
 * @param {string} wanted
 * @param {Sit} sit
 */
export async function openTab(title, path, groups, wanted, sit) {
  const tabs = Object.fromEntries(groups.flatMap((group) => Object.entries(group)));
  const name = wanted || Object.keys(tabs)[0];
  const open = named(tabs, name);
  history.replaceState(null, "", `${path}/${name}${location.search}`);
  document.title = `${open.title} · cutcard`;

  const links = groups.flatMap((group, number) => {
    const memory = `carried.${path}.${number}`;
    const own = Object.entries(group).map(([other, tab]) => {
      const href = `${path}/${other}${thisTab.recall(memory, "")}`;
      return h("a", { href, "aria-current": tab === open ? "page" : null }, tab.title);
    });
    if (name in group) {
      carry = (query) => {
        for (const link of own) link.search = `${query}`;
        thisTab.remember(memory, own[0].search);
      };
    }
    return own;
  });
  const nav = h("nav.segments", { "aria-label": title }, links);
  const heading = h("div.row.apart", {}, h("h1", {}, title), nav);
  return { name, heading, content: await open.load(sit) };
}

/**
 * Put this query in the links to the open game's tabs, so that its rules are kept between them.
 * @param {URLSearchParams} query
 */
export function carryToSisterTabs(query) {
  carry(query);
}
