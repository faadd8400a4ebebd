// The pictures of a plan and a trip: the edge by count, the results, and the fan of bankrolls.

import { h, svg } from "../../lib/dom.js";
import { counted, money, percent, signed } from "../../lib/format.js";

// Counts that come up less often than this are too uncertain to draw.
const RAREST = 0.001;

/** @param {Blackjack.Plan} plan */
export function edgeGraph({ by_count }) {
  const rows = by_count.filter(({ frequency }) => frequency >= RAREST);
  if (!rows.length) return undefined;
  const high = Math.ceil(Math.max(...rows.map(({ edge }) => 100 * edge), 1));
  const low = Math.floor(Math.min(...rows.map(({ edge }) => 100 * edge), -1));
  const y = scale(low, high);
  const bars = rows.map(({ edge }, place) => {
    const [top, bottom] = [y(Math.max(100 * edge, 0)), y(Math.min(100 * edge, 0))];
    const size = { x: place + 0.1, width: 0.8, y: top, height: bottom - top };
    return svg(edge > 0 ? "rect.gain" : "rect.loss", size);
  });
  const counts = rows.map((row) => signed(row.low ?? row.high ?? 0));
  const every = Math.ceil(rows.length / 8);
  const turn = rows.find((_, place) => rows.slice(place).every(({ edge }) => edge > 0));
  return figure({
    title: "Edge by count",
    told: turn
      ? `You have the edge from a count of ${counts[rows.indexOf(turn)]}`
      : "No count has an edge",
    width: rows.length,
    shapes: [...bars, svg("path.zero", { d: `M0 ${y(0)}H${rows.length}` })],
    heights: [high, 0, low].map((value) => [y(value), `${signed(value)}%`]),
    places: counts.flatMap((count, place) => (place % every ? [] : [[place + 0.5, count]])),
  });
}

/** @param {Blackjack.Trip} trip */
export function resultsGraph({ results, percentiles }) {
  const tallest = Math.max(...results.map(({ chance }) => chance));
  const y = scale(0, tallest);
  const bars = results.map(({ high, chance }, place) => {
    const size = { x: place + 0.1, width: 0.8, y: y(chance), height: 100 - y(chance) };
    return svg(high > 0 ? "rect.gain" : "rect.loss", size);
  });
  const edges = [results[0].low, ...results.map(({ high }) => high)];
  const [every, zero] = [Math.ceil(edges.length / 5), Math.max(edges.indexOf(0), 0)];
  const [worst, best] = [5, 95].map((share) => signed(Math.round(percentiles[share])));
  return figure({
    title: "How trips end",
    told: `Nine in ten end between ${worst} and ${best}. The bars right of 0 are wins`,
    width: results.length,
    shapes: bars,
    heights: [tallest, 0].map((share) => [y(share), percent(share, 0)]),
    places: edges.flatMap((edge, place) => ((place - zero) % every ? [] : [[place, signed(edge)]])),
  });
}

/**
 * @param {{bankroll: number, hours: number}} trip
 * @param {number[][]} fan at even steps, the 5th, 25th, 50th, 75th and 95th percentiles
 */
export function fanGraph({ bankroll, hours }, fan) {
  const [low, high] = [Math.min(...fan.flat()), Math.max(...fan.flat(), bankroll + 1)];
  const [y, width] = [scale(low, high), fan.length - 1];
  /** @param {number} which */
  const line = (which) => fan.map((amounts, step) => `${step},${y(amounts[which])}`);
  /** @type {(lower: number, upper: number) => SVGElement} */
  const band = (lower, upper) =>
    svg("polygon.players", { points: [...line(lower), ...line(upper).reverse()].join(" ") });
  const [worst, , , , best] = fan[width].map((amount) => money(Math.round(amount)));
  const marked = y(bankroll) > 15 && y(bankroll) < 85 ? [high, bankroll, low] : [high, low];
  return figure({
    title: "Your bankroll through a trip",
    told: `Nine players in ten end between ${worst} and ${best}. Half end in the darker band`,
    width,
    shapes: [
      band(0, 4),
      band(1, 3),
      svg("path.zero", { d: `M0 ${y(bankroll)}H${width}` }),
      svg("polyline.median", { points: line(2).join(" ") }),
    ],
    heights: marked.map((amount) => [y(amount), money(Math.round(amount))]),
    places: [
      [0, "0"],
      [width / 2, counted(hours / 2, "hour")],
      [width, money(hours)],
    ],
  });
}

/**
 * From a value to its distance from the top, out of 100.
 * @param {number} low
 * @param {number} high
 */
function scale(low, high) {
  return (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
}

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {string} parts.told what the picture shows, in a sentence
 * @param {number} parts.width
 * @param {SVGElement[]} parts.shapes
 * @param {[y: number, label: string][]} parts.heights
 * @param {[x: number, label: string][]} parts.places
 */
function figure({ title, told, width, shapes, heights, places }) {
  const frame = { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none" };
  return h(
    "figure",
    {},
    h("figcaption", {}, h("h3", {}, title), h("p.muted", {}, `${told}.`)),
    h(
      "div.graph",
      { "aria-hidden": true },
      heights.map(([y, label]) => h("span", { "--at": `${y}%` }, label)),
      svg("svg", frame, shapes),
      places.map(([x, label]) => h("small", { "--at": `${(100 * x) / width}%` }, label)),
    ),
  );
}
