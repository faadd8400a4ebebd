// The Cribbage board: a lane for each side, which winds along its streets, with two pegs in each.

import { fill, svg } from "../../lib/dom.js";
import { COLOURS } from "./sides.js";

const LANE = 6;
const GROUP_GAP = 0.65;

/**
 * @param {number} target
 * @param {number[]} skunkLines
 * @param {number} sides
 */
export function pegboard(target, skunkLines, sides) {
  // Lanes are two apart, and this seat's is the nearest to it. `reach` is to a street's edge.
  const lanes = COLOURS.slice(0, sides).map((colour, side) => ({
    colour,
    lane: sides - 1 - 2 * side,
    pegs: [0, 1].map(() => svg("circle.peg", { r: 5.6, "data-side": colour })),
    front: 0,
  }));
  const [long, winding] = [true, false].map((isLong) => carved(target, skunkLines, lanes, isLong));
  const element = svg("svg.pegboard", {
    role: "img",
    "--long": long.width / long.height,
    "--winding": winding.width / winding.height,
  });
  let shape = long;
  /** @type {number[]} */
  let backPegs = lanes.map(() => -1);

  /** The board takes whichever shape can be drawn larger in the room that it has. */
  function reshape() {
    const { width, height } = element.getBoundingClientRect();
    const [flat, tall] = [long, winding].map((one) =>
      Math.min(width / one.width, height / one.height),
    );
    const wanted = tall > flat ? winding : long;
    if (wanted === shape && element.firstChild) return;
    shape = wanted;
    element.setAttribute("viewBox", `0 0 ${shape.width} ${shape.height}`);
    fill(element, shape.drawing, ...lanes.map(({ pegs }) => pegs));
    placePegs();
  }

  function placePegs() {
    lanes.forEach(({ front, lane, pegs }, place) => {
      [front, Math.min(backPegs[place], front - 1)].forEach((score, which) => {
        const { x, y } = shape.hole(score, lane);
        pegs[which].style.translate = `${x}px ${y}px`;
        pegs[which].classList.toggle("behind", which > 0);
      });
    });
  }

  /**
   * Both are by side, this seat's first. The back peg jumps over the front one.
   * @param {number[]} fronts
   * @param {number[]} backs
   */
  function move(fronts, backs) {
    lanes.forEach((side, place) => {
      if (side.front !== fronts[place]) side.pegs.reverse();
      side.front = fronts[place];
    });
    backPegs = backs;
    placePegs();
    element.setAttribute("aria-label", `Pegboard: ${fronts.join(" to ")}, in a game to ${target}`);
  }

  new ResizeObserver(reshape).observe(element);
  return { element, move };
}

/**
 * The board without its pegs.
 * @param {number} target
 * @param {number[]} skunkLines
 * @param {{lane: number, colour: string}[]} lanes
 * @param {boolean} isLong whether it has long streets, or more and shorter ones
 */
function carved(target, skunkLines, lanes, isLong) {
  const reach = lanes.length * LANE;
  const [top, between, margin] = [reach + 8, 2 * reach + 16, 2 * reach + 26];
  const perStreet = isLong ? 60 : target > 61 ? 40 : 30;
  const streets = (target - 1) / perStreet;
  const [width, height] = [isLong ? 680 : 448, 2 * top + (streets - 1) * between + 8];
  const [left, right] = [margin, width - margin];
  const step = (right - left) / (perStreet - 1 + GROUP_GAP * (perStreet / 5 - 1));

  /**
   * Where a score's hole is. Lane 0 runs down the middle.
   * @param {number} score 0 and −1 are the starting holes
   * @param {number} lane
   */
  function hole(score, lane) {
    if (score < 1) return { x: left - 18 + 11 * score, y: top + lane * LANE };
    const street = Math.min(streets - 1, Math.floor((score - 1) / perStreet));
    const place = score - 1 - street * perStreet;
    const run = (place + GROUP_GAP * Math.floor(place / 5)) * step + (score === target ? 10 : 0);
    const across = score === target ? 0 : lane * LANE;
    const y = top + street * between;
    return street % 2 ? { x: right - run, y: y - across } : { x: left + run, y: y + across };
  }

  /** @param {{lane: number, colour: string}} side */
  function track({ lane, colour }) {
    let path = `M${left - 30} ${top + lane * LANE}`;
    for (let street = 0; street < streets; street++) {
      const turn = street % 2 ? -1 : 1;
      path += `H${turn > 0 ? right + 4 : left - 4}`;
      const radius = between / 2 - turn * lane * LANE;
      if (street < streets - 1) path += `a${radius} ${radius} 0 0 ${+(turn > 0)} 0 ${2 * radius}`;
    }
    return svg("path.lane", { d: path, "data-side": colour });
  }

  /** @param {number} score */
  function milestone(score) {
    const { x, y } = hole(score, 0);
    const isSkunkLine = skunkLines.includes(score);
    const line = (x + hole(score + 1, 0).x) / 2;
    return svg(
      "g",
      {},
      svg("text", { x, y: y + reach + 10.5 }, score),
      isSkunkLine && svg("path.skunk", { d: `M${line} ${y - reach - 1}v${2 * reach + 2}` }),
    );
  }

  const scores = Array.from({ length: target + 2 }, (_, place) => place - 1);
  const holes = lanes.flatMap(({ lane }) => scores.map((score) => hole(score, lane)));
  const finish = hole(target, 0);
  const drawing = [
    ...lanes.map(track),
    svg("circle.finish", { cx: finish.x, cy: finish.y, r: 8 }),
    svg("path.holes", { d: holes.map(({ x, y }) => `M${x} ${y}h0`).join("") }),
    ...scores.filter((score) => score > 0 && score % 10 === 0).map(milestone),
  ];
  return { width, height, drawing, hole };
}
