import {
  ACE,
  CardSet,
  cardText,
  cardsText,
  counted,
  decimal,
  defineTable,
  flag,
  int,
  oneOf,
  perSeat,
  pipsOf,
  rankOf,
} from '../../authoring';
import type { Choice, Pile, ReadonlyPile, Rules, Seat } from '../../authoring';

export const MAX_HANDS = 4;
export const MAX_BET = 10_000;
/** No hand ends on more than 30, so a pack has cards enough for ten of them and the dealer's. */
export const HANDS_PER_DECK = 10;
const ZEROS = Array.from({ length: MAX_HANDS }, () => 0);

export const table = defineTable({
  seats: [1, 5],
  phases: ['betting', 'insuring', 'playing'],
  pack: ({ decks }) => ({ decks }),
  keepsCards: true,
  /** Each box holds a hand, and each seat has four. The hole card joins `house` when it is turned. */
  piles: {
    boxes: ['faceUp', (seats: number) => seats * MAX_HANDS],
    house: 'faceUp',
    hole: 'faceDown',
    discard: 'faceUp',
  },
  vars: {
    /** By box. Each deal makes room for the seats after the first. */
    bets: ZEROS,
    totals: ZEROS,
    /** The box being played or paid, and how many are in use at the table. */
    box: 0,
    boxes: 0,
    /** Whether anyone has. Bots that play alone read these two, and `lastBet`. */
    insured: false,
    surrendered: false,
    boxesOf: perSeat(0),
    hasInsured: perSeat(false),
    hasSurrendered: perSeat(false),
  },
  /** `lastBet` is the latest of anyone's. */
  lasting: { lastBet: 1, lastBetOf: perSeat(1), shuffleDue: false },
  options: {
    decks: int(6, [1, 8], 'The packs of cards in the shoe.'),
    soft17: oneOf(['stand', 'hit'], 'What the dealer does with a soft 17.'),
    payout: oneOf(['3:2', '6:5', '1:1'], 'What a blackjack pays.'),
    surrender: oneOf(['off', 'late'], 'Whether you may give up a hand for half the bet.'),
    'double-after-split': flag(true, 'Whether you may double a hand that came from a split.'),
    penetration: decimal(0.75, [0, 0.9], 'How much of the shoe is dealt; 0 shuffles every round.'),
    chips: int(100, [1, 1_000_000_000], 'The chips that you start with.'),
    'flat-bets': flag(false, 'Every bet is 1 chip, on credit, so that you never run out.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
export type Options = Table['options'];

export const ACES = CardSet.rank(ACE);
const TENS = CardSet.where((card) => pipsOf(card) === 10);

/** Whether an ace is counting as 11. */
export function isSoft(hand: ReadonlyPile): boolean {
  return hand.hasAny(ACES) && hand.sum(pipsOf) <= 11;
}

export function totalOf(hand: ReadonlyPile): number {
  const pips = hand.sum(pipsOf);
  return pips <= 11 && hand.hasAny(ACES) ? pips + 10 : pips;
}

function isAceAndTen(hand: ReadonlyPile): boolean {
  return hand.hasAny(ACES) && hand.hasAny(TENS) && hand.size === 2;
}

export function firstBoxOf(seat: Seat): number {
  return seat * MAX_HANDS;
}

/** Just past the last of a seat's boxes that are in use. */
export function endOfBoxes(t: Seen, seat: Seat): number {
  return firstBoxOf(seat) + t.vars.boxesOf[seat];
}

function ownerOf(box: number): Seat {
  return Math.floor(box / MAX_HANDS);
}

export function hasSplit(t: Seen, seat: Seat): boolean {
  return t.vars.boxesOf[seat] > 1;
}

export function hasBlackjack(t: Seen, seat: Seat): boolean {
  return t.vars.boxesOf[seat] === 1 && isAceAndTen(t.boxes[firstBoxOf(seat)]);
}

/** False until the hole card is turned. */
function dealerHasBlackjack(t: Seen): boolean {
  return isAceAndTen(t.house);
}

const OVER_THE_LIMIT = `The table's limit is ${MAX_BET} chips.`;

/** The house deals, so play always starts from the first seat and stops at the last. */
function seatFrom(t: Seen, seat: Seat): Seat {
  while (seat < t.seats && t.out[seat]) seat++;
  return seat;
}

/** Returns whether there was another seat to pass the turn to. */
function passTurn(t: Table): boolean {
  const next = seatFrom(t, t.turn + 1);
  if (next < t.seats) t.turn = next;
  return next < t.seats;
}

function clearTable(t: Table): void {
  if (t.lasting.shuffleDue) t.reshuffle();
  t.lasting.shuffleDue = false;
  for (let box = 0; box < t.boxes.length; box++) {
    if (t.boxes[box].size > 0) t.boxes[box].moveAll(t.discard);
    if (box >= MAX_HANDS) t.vars.bets[box] = t.vars.totals[box] = 0;
  }
  t.house.moveAll(t.discard);
  t.turn = seatFrom(t, 0);
}

function draw(t: Table, to: Pile): void {
  if (t.deck.size === 0) {
    t.say('The shoe is empty, so the discards are shuffled back in.');
    t.discard.moveAll(t.deck);
    t.deck.shuffle(t.random);
    t.lasting.shuffleDue = true;
  }
  t.deck.deal(to);
}

/** Puts a bet in the next of the mover's boxes, and returns that. */
function openBox(t: Table, chips: number): number {
  const box = endOfBoxes(t, t.turn);
  t.vars.bets[box] = chips;
  t.vars.boxesOf[t.turn]++;
  t.vars.boxes++;
  return box;
}

function bet(t: Table, chips: number): void {
  t.lasting.lastBet = t.lasting.lastBetOf[t.turn] = chips;
  openBox(t, chips);
  if (!passTurn(t)) dealHands(t);
}

function dealHands(t: Table): void {
  dealAround(t, t.house);
  dealAround(t, t.hole);
  t.turn = seatFrom(t, 0);
  do t.say(dealt);
  while (passTurn(t));
  t.turn = seatFrom(t, 0);
  if (rankOf(t.house.top) === ACE) t.phase = 'insuring';
  else checkForBlackjack(t);
}

function dealAround(t: Table, dealers: Pile): void {
  for (let seat = seatFrom(t, 0); seat < t.seats; seat = seatFrom(t, seat + 1))
    drawToBox(t, firstBoxOf(seat));
  draw(t, dealers);
}

function drawToBox(t: Table, box: number): void {
  draw(t, t.boxes[box]);
  t.vars.totals[box] = totalOf(t.boxes[box]);
}

function insure(t: Table): void {
  t.vars.insured = t.vars.hasInsured[t.turn] = true;
  t.say('{You} pay{s} {n:chip} for insurance.', t.turn, insuranceCost(t, t.turn));
  afterInsurance(t);
}

function afterInsurance(t: Table): void {
  if (!passTurn(t)) checkForBlackjack(t);
}

function checkForBlackjack(t: Table): void {
  const up = pipsOf(t.house.top);
  t.phase = 'playing';
  if (up === ACE || up === 10) {
    const needed = up === ACE ? TENS : ACES;
    if (t.hole.hasAny(needed)) return dealerPlays(t);
    t.hole.revealNone(needed);
    t.say('The dealer peeks, and has no blackjack.');
  }
  if (t.vars.insured) t.say('The insurance is lost.');
  playFrom(t, 0);
}

/** Gives the turn to the next seat with a hand to play, or else to the dealer. */
function playFrom(t: Table, first: Seat): void {
  const seat = seatFrom(t, first);
  if (seat === t.seats) return dealerPlays(t);
  if (hasBlackjack(t, seat)) return playFrom(t, seat + 1);
  t.turn = seat;
  t.vars.box = firstBoxOf(seat);
}

function takeCard(t: Table): void {
  drawToBox(t, t.vars.box);
  t.say(drew);
}

function hit(t: Table): void {
  const hand = t.boxes[t.vars.box];
  const isSplitAce = hand.size === 1 && rankOf(hand.top) === ACE;
  takeCard(t);
  if (isSplitAce || t.vars.totals[t.vars.box] >= 21) finishHand(t);
}

function stand(t: Table): void {
  t.say(stood);
  finishHand(t);
}

function double(t: Table): void {
  t.vars.bets[t.vars.box] *= 2;
  t.say(doubled);
  takeCard(t);
  finishHand(t);
}

function split(t: Table): void {
  const { vars } = t;
  const fresh = openBox(t, vars.bets[vars.box]);
  t.boxes[vars.box].deal(t.boxes[fresh]);
  vars.totals[fresh] = totalOf(t.boxes[fresh]);
  t.say('{You} split{s}, and bet{s} {n:chip} on the new hand.', t.turn, vars.bets[fresh]);
  hit(t);
}

function surrender(t: Table): void {
  t.vars.surrendered = t.vars.hasSurrendered[t.turn] = true;
  // Alone, a player is told at once what it has cost.
  if (t.seats > 1) t.say('{You} surrender{s}.');
  finishHand(t);
}

function finishHand(t: Table): void {
  if (t.vars.box + 1 === endOfBoxes(t, t.turn)) return playFrom(t, t.turn + 1);
  t.pause();
  t.vars.box++;
  hit(t);
}

function dealerPlays(t: Table): void {
  t.pause();
  t.hole.deal(t.house);
  t.say(dealerTurned);
  if (hasHandToBeat(t)) dealerDraws(t);
  for (let seat = seatFrom(t, 0); seat < t.seats; seat = seatFrom(t, seat + 1)) settle(t, seat);
  lookForCutCard(t);
  t.endRound();
}

function dealerDraws(t: Table): void {
  while (dealerMustHit(t)) {
    t.pause();
    draw(t, t.house);
    t.say(dealerDrew);
  }
}

function hasHandToBeat(t: Table): boolean {
  for (let seat = 0; seat < t.seats; seat++) {
    if (t.vars.hasSurrendered[seat] || hasBlackjack(t, seat)) continue;
    for (let box = firstBoxOf(seat); box < endOfBoxes(t, seat); box++)
      if (t.vars.totals[box] <= 21) return true;
  }
  return false;
}

function dealerMustHit(t: Table): boolean {
  const total = totalOf(t.house);
  return total < 17 || (total === 17 && t.options.soft17 === 'hit' && isSoft(t.house));
}

function settle(t: Table, seat: Seat): void {
  // The others hear only the sum of split hands, or a full table would take twenty lines.
  const isSummed = t.seats > 1 && hasSplit(t, seat);
  let net = insuranceWinnings(t, seat);
  t.turn = seat;
  if (t.vars.hasInsured[seat]) t.say(insurancePaid);
  for (let box = firstBoxOf(seat); box < endOfBoxes(t, seat); box++) {
    t.vars.box = box;
    net += winningsOf(t, box);
    if (isSummed) t.tell(seat, paid);
    else t.say(paid);
  }
  t.award(seat, exact(net));
  t.scores[seat] = exact(t.scores[seat]);
  if (isSummed) t.say(paidInAll);
  if (isBroke(t, seat)) goBroke(t, seat);
  else t.tell(seat, '{You} {have|has} {n:chip}.', t.scores[seat]);
}

/** Whoever plays alone is not out: the game is over. */
function goBroke(t: Table, seat: Seat): void {
  t.say('{You} {have|has} {n:chip}, too few for another bet.', seat, t.scores[seat]);
  t.out[seat] = t.seats > 1;
}

function lookForCutCard(t: Table): void {
  const { decks, penetration } = t.options;
  if (decks * 52 - t.deck.size < decks * 52 * penetration) return;
  t.lasting.shuffleDue = true;
  if (penetration > 0) t.say('The cut card is out: the shoe will be shuffled.');
}

function allowBet(t: Table, choice: Choice<Table>): void {
  if (t.options['flat-bets']) return choice.between(1, 1, 'With flat bets, every bet is 1 chip.');
  choice.between(1, Infinity, 'The least that you can bet is 1 chip.');
  choice.between(1, t.scores[t.turn], betTooHigh);
  choice.between(1, MAX_BET, OVER_THE_LIMIT);
}

function allowInsurance(t: Table, choice: Choice<Table>): void {
  choice.require(spareChips(t, t.turn) >= insuranceCost(t, t.turn), cannotInsure);
}

function allowDouble(t: Table, choice: Choice<Table>): void {
  const mayDouble = !hasSplit(t, t.turn) || t.options['double-after-split'];
  choice.require(t.boxes[t.vars.box].size === 2, 'You can double only on your first two cards.');
  choice.require(mayDouble, 'No doubling after a split here.');
  choice.require(canMatchBet(t), cannotMatchBet);
}

function allowSplit(t: Table, choice: Choice<Table>): void {
  const hand = t.boxes[t.vars.box];
  const isPair = hand.size === 2 && pipsOf(hand.at(0)) === pipsOf(hand.at(1));
  choice.require(isPair, 'You can split only two cards of equal value.');
  if (!isPair) return;
  choice.require(t.vars.boxesOf[t.turn] < MAX_HANDS, 'You cannot split into more than four hands.');
  choice.require(splitsLeft(t) > 0, 'One deck has too few cards for more than ten hands.');
  choice.require(canMatchBet(t), cannotMatchBet);
}

/** How many more hands the shoe is sure to have cards for. */
export function splitsLeft(t: Seen): number {
  return HANDS_PER_DECK * t.options.decks - t.vars.boxes;
}

function canMatchBet(t: Seen): boolean {
  return spareChips(t, t.turn) >= t.vars.bets[t.vars.box];
}

function allowSurrender(t: Table, choice: Choice<Table>): void {
  const isUntouched = !hasSplit(t, t.turn) && t.boxes[t.vars.box].size === 2;
  choice.require(t.options.surrender === 'late', 'This table has no surrender (surrender=off).');
  choice.require(isUntouched, 'You can surrender only the two cards that you were dealt.');
}

export const rules: Rules<Table> = {
  deal: clearTable,
  startingScore: (options) => options.chips,
  endless: () => true,
  together: ['betting', 'insuring'],
  winners: (t) => (isEveryoneBroke(t) ? [] : undefined),
  commands: {
    bet: {
      key: 'b',
      ignores: ['chip', 'chips'],
      phase: 'betting',
      takes: { min: 1, max: MAX_BET },
      help: 'bet N chips (Enter alone repeats the last bet)',
      says: '{You} bet{s} {n:chip}.',
      suggest: (t) => t.lasting.lastBetOf[t.turn],
      onEnter: true,
      allow: allowBet,
      run: bet,
    },
    hit: {
      key: 'h',
      ignores: ['me'],
      phase: 'playing',
      help: 'hit me with another card',
      run: hit,
    },
    stand: {
      key: ['k', 'stay', 'stick'],
      phase: 'playing',
      help: 'stand: keep this hand as it is',
      run: stand,
    },
    double: {
      key: ['x', 'd'],
      ignores: ['down'],
      phase: 'playing',
      help: 'double the bet, and take just one more card (also d)',
      allow: allowDouble,
      run: double,
    },
    split: {
      key: ['v', 'p'],
      phase: 'playing',
      help: 'split a pair into two hands (also p)',
      allow: allowSplit,
      run: split,
    },
    surrender: {
      key: 'r',
      phase: 'playing',
      help: 'surrender for half the bet (with surrender=late)',
      allow: allowSurrender,
      run: surrender,
    },
    insure: {
      key: ['y', 'yes'],
      phase: 'insuring',
      help: "insure against the dealer's blackjack",
      allow: allowInsurance,
      run: insure,
    },
    decline: {
      key: ['n', 'no'],
      phase: 'insuring',
      help: 'decline insurance',
      says: '{You} decline{s} insurance.',
      run: afterInsurance,
    },
  },
};

// What a hand wins.

type Outcome = 'won' | 'lost' | 'push' | 'bust' | 'blackjack' | 'surrendered';

export const BLACKJACK_PAYS = { '3:2': 1.5, '6:5': 1.2, '1:1': 1 };

/** Tenths have no exact binary form, so every sum of chips is rounded back to them. */
export function exact(chips: number): number {
  return Math.round(chips * 10) / 10;
}

export function insuranceCost(t: Seen, seat: Seat): number {
  return t.lasting.lastBetOf[seat] / 2;
}

/** The chips that are not at stake in this round. */
export function spareChips(t: Seen, seat: Seat): number {
  if (t.options['flat-bets']) return Infinity;
  let spare = t.scores[seat] - (t.vars.hasInsured[seat] ? insuranceCost(t, seat) : 0);
  for (let box = firstBoxOf(seat); box < endOfBoxes(t, seat); box++) spare -= t.vars.bets[box];
  return exact(spare);
}

function isBroke(t: Seen, seat: Seat): boolean {
  return t.scores[seat] < 1 && !t.options['flat-bets'];
}

function isEveryoneBroke(t: Seen): boolean {
  for (let seat = 0; seat < t.seats; seat++) if (!isBroke(t, seat)) return false;
  return true;
}

export function outcomeOf(t: Seen, box: number): Outcome {
  const [total, seat] = [t.vars.totals[box], ownerOf(box)];
  if (t.vars.hasSurrendered[seat]) return 'surrendered';
  if (total > 21) return 'bust';
  if (hasBlackjack(t, seat)) return dealerHasBlackjack(t) ? 'push' : 'blackjack';
  const dealer = totalOf(t.house);
  if (dealer > 21 || total > dealer) return 'won';
  return total === dealer ? 'push' : 'lost';
}

/** What one hand gains or, if negative, loses. */
export function winningsOf(t: Seen, box: number): number {
  const outcome = outcomeOf(t, box);
  const bet = t.vars.bets[box];
  if (outcome === 'won') return bet;
  if (outcome === 'push') return 0;
  if (outcome === 'blackjack') return exact(bet * BLACKJACK_PAYS[t.options.payout]);
  return outcome === 'surrendered' ? -bet / 2 : -bet;
}

function insuranceWinnings(t: Seen, seat: Seat): number {
  if (!t.vars.hasInsured[seat]) return 0;
  return insuranceCost(t, seat) * (dealerHasBlackjack(t) ? 2 : -1);
}

// What the table says about hands and chips. The rules pass these to `t.say`, which calls them only
// when somebody is listening.

export function chips(count: number): string {
  return counted(count, 'chip');
}

/** "soft 17", "hard 12", "bust with 24" */
function describeTotal(hand: ReadonlyPile): string {
  const total = totalOf(hand);
  if (total > 21) return `bust with ${total}`;
  return total === 21 ? '21' : `${isSoft(hand) ? 'soft' : 'hard'} ${total}`;
}

export function describeHand(t: Seen, box: number): string {
  return hasBlackjack(t, ownerOf(box)) ? 'blackjack' : describeTotal(t.boxes[box]);
}

export function describeHouse(t: Seen): string {
  return dealerHasBlackjack(t) ? 'blackjack' : describeTotal(t.house);
}

export function describeUpcard({ house }: Seen): string {
  return house.hasAny(ACES) ? 'an ace' : String(totalOf(house));
}

/** Names the hand in play, if its seat has several. */
function aboutHand(t: Seen, sentence: string): string {
  if (!hasSplit(t, t.turn)) return `{You} ${sentence}.`;
  return `On hand ${t.vars.box - firstBoxOf(t.turn) + 1} {you} ${sentence}.`;
}

/** The upcard is told with the last hand. */
function dealt(t: Seen): string {
  const box = firstBoxOf(t.turn);
  const hand = `{You} {are|is} dealt ${cardsText(t.boxes[box])}: ${describeHand(t, box)}.`;
  const isLast = seatFrom(t, t.turn + 1) === t.seats;
  return isLast ? `${hand} The dealer shows ${cardText(t.house.top)}.` : hand;
}

function drew(t: Seen): string {
  const hand = t.boxes[t.vars.box];
  return aboutHand(t, `draw{s} ${cardText(hand.top)}: ${describeTotal(hand)}`);
}

function stood(t: Seen): string {
  return aboutHand(t, `stand{s} on ${t.vars.totals[t.vars.box]}`);
}

function doubled(t: Seen): string {
  return aboutHand(t, `double{s} {your|the} bet to ${t.vars.bets[t.vars.box]}`);
}

function dealerTurned(t: Seen): string {
  return `The dealer turns over ${cardText(t.house.top)}: ${describeHouse(t)}.`;
}

function dealerDrew(t: Seen): string {
  return `The dealer draws ${cardText(t.house.top)}: ${describeHouse(t)}.`;
}

function whyPaid(t: Seen, box: number): string {
  const [total, dealer] = [t.vars.totals[box], totalOf(t.house)];
  return {
    won: dealer > 21 ? 'the dealer is bust' : `${total} beats ${dealer}`,
    lost: `${total} is beaten by ${dealerHasBlackjack(t) ? 'blackjack' : dealer}`,
    push: `{you both have|the dealer too has} ${hasBlackjack(t, t.turn) ? 'blackjack' : total}`,
    bust: `${total} is over 21`,
    blackjack: `blackjack pays ${t.options.payout}`,
    surrendered: 'surrender costs half the bet',
  }[outcomeOf(t, box)];
}

function gain(winnings: number): string {
  return `${winnings > 0 ? 'win' : 'lose'}{s} ${chips(Math.abs(winnings))}`;
}

function paid(t: Seen): string {
  const winnings = winningsOf(t, t.vars.box);
  return aboutHand(t, `${winnings === 0 ? 'push{es}' : gain(winnings)}: ${whyPaid(t, t.vars.box)}`);
}

function paidInAll(t: Seen): string {
  const net = t.points[t.turn];
  return `{You} ${net === 0 ? 'break{s} even' : gain(net)} over ${t.vars.boxesOf[t.turn]} hands.`;
}

function insurancePaid(t: Seen): string {
  const net = insuranceWinnings(t, t.turn);
  return `The insurance ${net > 0 ? 'pays' : 'cost'} {you} ${chips(Math.abs(net))}.`;
}

function betTooHigh(t: Seen): string {
  return `You have only ${chips(t.scores[t.turn])}.`;
}

function cannotPay(t: Seen, cost: number): string {
  const spare = spareChips(t, t.turn) || 'none';
  return `Not enough chips: that takes ${cost} more, and you have ${spare} to spare.`;
}

function cannotMatchBet(t: Seen): string {
  return cannotPay(t, t.vars.bets[t.vars.box]);
}

function cannotInsure(t: Seen): string {
  return cannotPay(t, insuranceCost(t, t.turn));
}
