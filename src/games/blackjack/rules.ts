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
  pipsOf,
  rankOf,
} from '../../authoring';
import type { Choice, Pile, ReadonlyPile, Rules } from '../../authoring';

export const MAX_HANDS = 4;
export const MAX_BET = 10_000;
const ZEROS = Array.from({ length: MAX_HANDS }, () => 0);

export const table = defineTable({
  seats: 1,
  phases: ['betting', 'insuring', 'playing'],
  pack: ({ decks }) => ({ decks }),
  keepsCards: true,
  /** Each box holds one of the player's hands. The hole card joins `house` when it is turned. */
  piles: { boxes: ['faceUp', MAX_HANDS], house: 'faceUp', hole: 'faceDown', discard: 'faceUp' },
  /** `bets` and `totals` are by box. `box` is the one being played or paid, of `boxes` in use. */
  vars: { bets: ZEROS, totals: ZEROS, box: 0, boxes: 0, insured: false, surrendered: false },
  lasting: { lastBet: 1, shuffleDue: false },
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

export function hasBlackjack(t: Seen): boolean {
  return isAceAndTen(t.boxes[0]) && t.vars.boxes === 1;
}

/** False until the hole card is turned. */
function dealerHasBlackjack(t: Seen): boolean {
  return isAceAndTen(t.house);
}

const OVER_THE_LIMIT = `The table's limit is ${MAX_BET} chips.`;

function clearTable(t: Table): void {
  if (t.lasting.shuffleDue) t.reshuffle();
  t.lasting.shuffleDue = false;
  for (let box = 0; box < MAX_HANDS && t.boxes[box].size > 0; box++) {
    t.boxes[box].moveAll(t.discard);
  }
  t.house.moveAll(t.discard);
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

function bet(t: Table, chips: number): void {
  t.vars.bets[t.vars.boxes++] = t.lasting.lastBet = chips;
  draw(t, t.boxes[0]);
  draw(t, t.house);
  draw(t, t.boxes[0]);
  draw(t, t.hole);
  t.vars.totals[0] = totalOf(t.boxes[0]);
  t.say(dealt);
  if (rankOf(t.house.top) === ACE) t.phase = 'insuring';
  else checkForBlackjack(t);
}

function insure(t: Table): void {
  t.vars.insured = true;
  t.say('You pay {n:chip} for insurance.', 0, insuranceCost(t));
  checkForBlackjack(t);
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
  if (hasBlackjack(t)) dealerPlays(t);
}

function takeCard(t: Table): void {
  const { box, totals } = t.vars;
  draw(t, t.boxes[box]);
  totals[box] = totalOf(t.boxes[box]);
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
  t.boxes[vars.box].deal(t.boxes[vars.boxes]);
  vars.totals[vars.boxes] = totalOf(t.boxes[vars.boxes]);
  vars.bets[vars.boxes++] = vars.bets[vars.box];
  t.say('You split, and bet {n:chip} on the new hand.', 0, vars.bets[vars.box]);
  hit(t);
}

function surrender(t: Table): void {
  t.vars.surrendered = true;
  dealerPlays(t);
}

function finishHand(t: Table): void {
  if (t.vars.box + 1 === t.vars.boxes) return dealerPlays(t);
  t.pause();
  t.vars.box++;
  hit(t);
}

function dealerPlays(t: Table): void {
  t.pause();
  t.hole.deal(t.house);
  t.say(dealerTurned);
  if (hasHandToBeat(t)) dealerDraws(t);
  settle(t);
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
  if (t.vars.surrendered || hasBlackjack(t)) return false;
  for (let box = 0; box < t.vars.boxes; box++) if (t.vars.totals[box] <= 21) return true;
  return false;
}

function dealerMustHit(t: Table): boolean {
  const total = totalOf(t.house);
  return total < 17 || (total === 17 && t.options.soft17 === 'hit' && isSoft(t.house));
}

function settle(t: Table): void {
  let net = insuranceWinnings(t);
  if (t.vars.insured) t.say(insurancePaid);
  for (let box = 0; box < t.vars.boxes; box++) {
    t.vars.box = box;
    net += winningsOf(t, box);
    t.say(paid);
  }
  t.award(0, exact(net));
  t.scores[0] = exact(t.scores[0]);
  t.say(balance);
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
  choice.between(1, t.scores[0], betTooHigh);
  choice.between(1, MAX_BET, OVER_THE_LIMIT);
}

function allowInsurance(t: Table, choice: Choice<Table>): void {
  choice.require(spareChips(t) >= insuranceCost(t), cannotInsure);
}

function allowDouble(t: Table, choice: Choice<Table>): void {
  const { box, boxes, bets } = t.vars;
  choice.require(t.boxes[box].size === 2, 'You can double only on your first two cards.');
  choice.require(boxes === 1 || t.options['double-after-split'], 'No doubling after a split here.');
  choice.require(spareChips(t) >= bets[box], cannotMatchBet);
}

function allowSplit(t: Table, choice: Choice<Table>): void {
  const hand = t.boxes[t.vars.box];
  const isPair = hand.size === 2 && pipsOf(hand.at(0)) === pipsOf(hand.at(1));
  choice.require(isPair, 'You can split only two cards of equal value.');
  choice.require(t.vars.boxes < MAX_HANDS, 'You cannot split into more than four hands.');
  choice.require(spareChips(t) >= t.vars.bets[t.vars.box], cannotMatchBet);
}

function allowSurrender(t: Table, choice: Choice<Table>): void {
  const isUntouched = t.vars.boxes === 1 && t.boxes[0].size === 2;
  choice.require(t.options.surrender === 'late', 'This table has no surrender (surrender=off).');
  choice.require(isUntouched, 'You can surrender only the two cards that you were dealt.');
}

export const rules: Rules<Table> = {
  deal: clearTable,
  startingScore: (options) => options.chips,
  endless: () => true,
  winners: (t) => (isBroke(t) ? [] : undefined),
  commands: {
    bet: {
      key: 'b',
      ignores: ['chip', 'chips'],
      phase: 'betting',
      takes: { min: 1, max: MAX_BET },
      help: 'bet N chips (Enter alone repeats the last bet)',
      says: 'You bet {n:chip}.',
      suggest: (t) => t.lasting.lastBet,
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
      says: 'You decline insurance.',
      run: checkForBlackjack,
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

export function insuranceCost(t: Seen): number {
  return t.lasting.lastBet / 2;
}

/** The chips that are not at stake in this round. */
export function spareChips(t: Seen): number {
  if (t.options['flat-bets']) return Infinity;
  let spare = t.scores[0] - (t.vars.insured ? insuranceCost(t) : 0);
  for (let box = 0; box < t.vars.boxes; box++) spare -= t.vars.bets[box];
  return exact(spare);
}

function isBroke(t: Seen): boolean {
  return t.scores[0] < 1 && !t.options['flat-bets'];
}

export function outcomeOf(t: Seen, box: number): Outcome {
  const total = t.vars.totals[box];
  if (t.vars.surrendered) return 'surrendered';
  if (total > 21) return 'bust';
  if (hasBlackjack(t)) return dealerHasBlackjack(t) ? 'push' : 'blackjack';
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

function insuranceWinnings(t: Seen): number {
  if (!t.vars.insured) return 0;
  return insuranceCost(t) * (dealerHasBlackjack(t) ? 2 : -1);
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
  return hasBlackjack(t) ? 'blackjack' : describeTotal(t.boxes[box]);
}

export function describeHouse(t: Seen): string {
  return dealerHasBlackjack(t) ? 'blackjack' : describeTotal(t.house);
}

export function describeUpcard({ house }: Seen): string {
  return house.hasAny(ACES) ? 'an ace' : String(totalOf(house));
}

/** Names the hand in play, if there are several. */
function aboutHand(t: Seen, sentence: string): string {
  if (t.vars.boxes === 1) return `You ${sentence}.`;
  return `On hand ${t.vars.box + 1} you ${sentence}.`;
}

function dealt(t: Seen): string {
  const cards = cardsText(t.boxes[0]);
  return `You are dealt ${cards}: ${describeHand(t, 0)}. The dealer shows ${cardText(t.house.top)}.`;
}

function drew(t: Seen): string {
  const hand = t.boxes[t.vars.box];
  return aboutHand(t, `draw ${cardText(hand.top)}: ${describeTotal(hand)}`);
}

function stood(t: Seen): string {
  return aboutHand(t, `stand on ${t.vars.totals[t.vars.box]}`);
}

function doubled(t: Seen): string {
  return aboutHand(t, `double your bet to ${t.vars.bets[t.vars.box]}`);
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
    push: `you both have ${hasBlackjack(t) ? 'blackjack' : total}`,
    bust: `${total} is over 21`,
    blackjack: `blackjack pays ${t.options.payout}`,
    surrendered: 'surrender costs half the bet',
  }[outcomeOf(t, box)];
}

function paid(t: Seen): string {
  const winnings = winningsOf(t, t.vars.box);
  const change = `${winnings > 0 ? 'win' : 'lose'} ${chips(Math.abs(winnings))}`;
  return aboutHand(t, `${winnings === 0 ? 'push' : change}: ${whyPaid(t, t.vars.box)}`);
}

function insurancePaid(t: Seen): string {
  const net = insuranceWinnings(t);
  return `The insurance ${net > 0 ? 'pays' : 'cost'} you ${chips(Math.abs(net))}.`;
}

function balance(t: Seen): string {
  return `You have ${chips(t.scores[0])}${isBroke(t) ? ', too few for another bet' : ''}.`;
}

function betTooHigh(t: Seen): string {
  return `You have only ${chips(t.scores[0])}.`;
}

function cannotPay(t: Seen, cost: number): string {
  return `Not enough chips: that takes ${cost} more, and you have ${spareChips(t) || 'none'} to spare.`;
}

function cannotMatchBet(t: Seen): string {
  return cannotPay(t, t.vars.bets[t.vars.box]);
}

function cannotInsure(t: Seen): string {
  return cannotPay(t, insuranceCost(t));
}
