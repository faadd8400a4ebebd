// The pictures between two Blackjack views. Each event says what to show: nothing is worked out.

/** @typedef {Table.EventOf<"blackjack">} BlackjackEvent */

/** @type {Record<string, number>} */
const PAUSES = {
  shuffle: 700,
  reshuffle: 900,
  deal: 330,
  upcard: 400,
  insure: 400,
  peek: 450,
  draw: 650,
  double: 350,
  split: 400,
  stand: 250,
  surrender: 400,
  rescue: 400,
  side_result: 700,
  reveal: 650,
  result: 300,
  insurance: 700,
  cut_card: 1200,
};

/**
 * @param {Blackjack.View} before
 * @param {BlackjackEvent} event
 * @param {Blackjack.View} goal
 * @param {Server.BlackjackLayout} layout
 * @returns {Table.Step<Blackjack.View>[]}
 */
export function blackjackSteps(before, event, goal, layout) {
  const scene = structuredClone(before);
  if (scene.phase === "bet" && (event.kind === "deal" || event.kind === "shuffle")) sweep(scene);
  if (event.kind === "shuffle") scene.cards_left = layout.shoe_size;
  if (event.seat === null) moveDealer(scene, event);
  else {
    const seat = scene.seats[event.seat];
    if (seat && event.side_bet) moveSideBet(seat, event);
    else if (seat) moveSeat(seat, event);
    else scene.seats[event.seat] = structuredClone(goal.seats[event.seat]);
  }
  if (scene.phase !== "bet")
    scene.waiting =
      event.seat === null || event.kind === "deal" || event.outcome || event.side_bet
        ? []
        : [event.seat];
  return [[scene, PAUSES[event.kind] ?? 0]];
}

/** @param {Blackjack.View} scene */
function sweep(scene) {
  Object.assign(scene, { phase: "play", round: scene.round + 1, dealer: [], dealer_total: 0 });
  for (const seat of scene.seats) if (seat) Object.assign(seat, { hands: [], insurance_net: null });
}

/**
 * @param {Blackjack.View} scene
 * @param {BlackjackEvent} event
 */
function moveDealer(scene, { cards, total, hole_card }) {
  if (cards.length) Object.assign(scene, { dealer: cards, dealer_total: total, hole_card });
}

/**
 * @param {Blackjack.SeatView} seat
 * @param {BlackjackEvent} event
 */
function moveSideBet(seat, { kind, side_bet, cards, amount, line }) {
  const name = side_bet ?? "";
  if (kind === "side") {
    const wager = { name, stake: amount, deal: cards, settled: false, line, net: 0 };
    seat.side_bets = [...seat.side_bets.filter(({ settled }) => !settled), wager];
  } else if (kind === "withdraw") {
    seat.side_bets = seat.side_bets.filter((placed) => placed.name !== name);
  } else {
    const wager = seat.side_bets.find((placed) => placed.name === name);
    if (wager) Object.assign(wager, { settled: true, line, net: amount });
  }
}

/**
 * @param {Blackjack.SeatView} seat
 * @param {BlackjackEvent} event
 */
function moveSeat(seat, { kind, hand, cards, total, soft, amount, outcome, free, bonus }) {
  if (kind === "bet") {
    seat.bet = amount;
    seat.side_bets = seat.side_bets.filter(({ settled }) => !settled);
  }
  if (kind === "insure") seat.insured = true;
  if (kind === "insurance") Object.assign(seat, { insured: false, insurance_net: amount });
  if (!cards.length) return;
  const place = hand ?? 0;
  const held = seat.hands[place] ?? { stake: seat.bet, free: 0 };
  // A double tells all that now rides on the hand, and how much of the new stake is free.
  const stakes = kind === "double" && { stake: amount - held.free - free, free: held.free + free };
  /** @type {Blackjack.PlayerHand} */
  const shown = {
    ...held,
    ...stakes,
    cards,
    total,
    soft,
    bonus,
    status: outcome ? "stood" : "playing",
    outcome,
    net: outcome ? amount : 0,
  };
  seat.hands.splice(place, 1, ...(kind === "split" ? halves(shown, free) : [shown]));
  seat.active = place;
}

/**
 * @param {Blackjack.PlayerHand} pair
 * @param {number} free the second hand's stake, if the house puts it up
 */
function halves(pair, free) {
  const [first, second] = pair.cards.map((card) => ({ ...pair, cards: [card], total: 0 }));
  return [first, { ...second, stake: free ? 0 : pair.stake + pair.free, free }];
}
