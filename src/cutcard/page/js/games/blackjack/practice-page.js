// Choosing a system to practise, or arriving with one from a plan.

import { Sheet } from "../../analysis/sheet.js";
import { ask } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { capital, counted } from "../../lib/format.js";
import { recall } from "../../lib/storage.js";
import { button } from "../../parts/forms.js";
import { ownRules } from "./house-rules.js";
import { sheetRules } from "./sheet-rules.js";
import { keepPractice, ownPractice, systemIn } from "./system.js";

const EXAMPLE = { count: "hi-lo", indices: "illustrious-18", ramp: "1:10,2:20,3:40,4:80" };

/** @type {Page} */
export async function show(main, _, sit) {
  document.title = "Practice · cutcard";
  if (!location.search) history.replaceState(null, "", `?${lastQuery()}`);
  const house = await sheetRules();
  const { practice, system: planned } = house.choices;
  // The table seats the other players itself, so they are no part of its system.
  const menus = [...practice, ...planned.filter(({ name }) => name === "others")].filter(
    ({ is_switch, choices }) => is_switch || choices.length,
  );
  const sheet = new Sheet({ example: {}, carried: [] }, async () => {
    fill(sheet.answer, summary((await read()).found, play));
  });

  async function read() {
    const query = new URLSearchParams(sheet.query);
    const [rules, system] = [house.given(sheet), systemIn(query, practice)];
    const bankroll = sheet.text("bankroll").trim() || null;
    const found = await ask("/page/blackjack/system", { rules, system, bankroll });
    keepPractice(rules, system, query, found.description);
    return { rules, found };
  }

  /** The form is read again, since the summary may not have caught up with a change. */
  function play() {
    return sheet.problem.guard(async () => {
      const { rules, found } = await read();
      return sit(newTable(sheet, rules, found, house.choices.max_seats));
    });
  }

  const form = h(
    "section.panel",
    {},
    h("h2", {}, "Your system"),
    sheet.options(menus),
    sheet.textField("Ramp: the bet in chips from each count up", "ramp", EXAMPLE.ramp).element,
    sheet.textField("Bankroll", "bankroll", "50 top bets").element,
  );
  fill(sheet.answer, h("p.muted", {}, "Working out your system…"));
  fill(
    main,
    h("h1", {}, "Practise a system"),
    h(
      "div.columns",
      {},
      h("div.stack.loose", {}, sheet.problem.element, sheet.answer),
      h("div.stack.loose", {}, form, await house.panel(sheet)),
    ),
  );
  await sheet.refresh();
}

function lastQuery() {
  const rules = Object.entries(ownRules()).map(([name, value]) => [name, `${value}`]);
  return ownPractice().query || new URLSearchParams([...rules, ...Object.entries(EXAMPLE)]);
}

/**
 * @param {Server.SystemToPractise} found
 * @param {() => unknown} play
 */
function summary({ game, description, index_plays, has_true_count }, play) {
  /** @type {(name: string, title: string) => HTMLElement} */
  const drill = (name, title) => h("a.button.small", { href: `/drills/${name}` }, title);
  return [
    h("h2", {}, "At the table"),
    h("p", {}, `${description}.`),
    h("p.muted", {}, `${capital(game)}.`),
    h("p", {}, "The coach asks for the count now and then, and tells you when you depart."),
    button("Play this system", play, "primary"),
    h("h2", {}, "Drills"),
    h(
      "div.row",
      {},
      drill("count", "Running count"),
      has_true_count && drill("true-count", "True count"),
      drill("indices", "Index plays"),
    ),
    index_plays.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `Your ${counted(index_plays.length, "index play")}`),
        h("ul.stack", {}, ...index_plays.map((rule) => h("li", {}, rule))),
      ),
  ];
}

/**
 * @param {Sheet} sheet
 * @param {Game.Rules} rules
 * @param {Server.SystemToPractise} found
 * @param {number} seats
 * @returns {Parameters<Sit>[0]}
 */
function newTable(sheet, rules, { system, bankroll }, seats) {
  const others = Math.min(Math.max(Math.trunc(Number(sheet.text("others"))) || 0, 0), seats - 1);
  return {
    type: "create",
    game: "blackjack",
    name: recall("name", ""),
    rules,
    bots: Array(others).fill("basic"),
    options: { system, bankroll },
  };
}
