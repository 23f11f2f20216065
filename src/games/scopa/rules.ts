import {
  cardsCommand,
  definePack,
  defineTable,
  int,
  perSeat,
  seatVar,
  sets,
  teamOf,
} from '../../authoring';
import type { Card, Rules, Seat, SetChoice, Suit } from '../../authoring';

/** A card's rank is what it counts: the jack 8, the knight 9 and the king 10. */
export const pack = definePack({
  suits: [
    { text: 'D', name: 'coins', colour: 'yellow', symbol: '●' },
    { text: 'C', name: 'cups', colour: 'red', symbol: '∪' },
    { text: 'S', name: 'swords', colour: 'blue', symbol: '†' },
    { text: 'B', name: 'batons', colour: 'green', symbol: '¦' },
  ],
  ranks: ['A', '2', '3', '4', '5', '6', '7', 'J', { text: 'N', name: 'knight' }, 'K'],
});

export const table = defineTable({
  seats: [2, 4],
  teams: (_, seats) => (seats === 4 ? 2 : undefined),
  pack,
  piles: { middle: 'faceUp', won: 'faceUp each' },
  vars: { lastTaker: seatVar(), sweeps: perSeat(0) },
  options: { target: int(11, [1, 1000], 'The score that wins.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const KINGS = pack.ofRank(pack.rank('king'));
const COINS = pack.inSuit(pack.suit('coins'));
export const SEVEN_OF_COINS = pack.card('7D');

function deal(t: Table): void {
  t.dealEach(3);
  t.deck.deal(t.middle, 4);
  if (t.middle.count(KINGS) < 3) return;
  t.say('{Cards} have too many kings, so the cards are dealt again.', t.turn, t.middle);
  t.reshuffle();
  deal(t);
}

function allowCapture(_t: Table, choice: SetChoice<Table>): void {
  choice.ifAble((cards) => cards.length > 0, '{Card} can capture, so it must.');
  choice.ifAble((cards) => cards.length === 1, 'One card matches {card}, and must be taken alone.');
}

function play(t: Table, taken: readonly Card[], card: Card): void {
  t.hand.move(card, t.middle);
  const isLast = t.deck.size === 0 && t.hands.every(({ size }) => size === 0);
  if (taken.length > 0) capture(t, [card, ...taken], isLast);
  else t.say('{You} lay{s} down {card}.', t.turn, card);
  t.nextTurn();
  if (isLast) score(t);
  else if (t.hand.size === 0) t.dealEach(3);
}

function capture(t: Table, [card, ...taken]: readonly Card[], isLast: boolean): void {
  t.say(() => `{You} take{s} ${pack.texts(taken)} with {card}.`, t.turn, card);
  t.pause();
  for (const each of [...taken, card]) t.middle.move(each, t.won[t.turn]);
  t.vars.lastTaker = t.turn;
  if (t.middle.size > 0 || isLast) return;
  t.say('Scopa! {You} sweep{s} the table, for a point.');
  t.vars.sweeps[t.turn]++;
  t.award(t.turn, 1);
}

/** By rank, from the ace at 1. */
const PRIME_VALUES = [0, 16, 12, 13, 14, 15, 18, 21, 10, 10, 10];

/** The best card of each suit, added up. It takes all four suits. */
function primeOf(cards: readonly Card[]): number {
  const valueIn = (suit: Suit, card: Card): number =>
    pack.suitOf(card) === suit ? PRIME_VALUES[pack.rankOf(card)] : 0;
  const best = pack.suits.map((suit) => Math.max(0, ...cards.map((card) => valueIn(suit, card))));
  return best.includes(0) ? 0 : best.reduce((sum, value) => sum + value);
}

/** Whoever has the most of one of these scores a point. */
export const CONTESTS: Readonly<Record<string, (cards: readonly Card[]) => number>> = {
  'most cards': (cards) => cards.length,
  'most coins': (cards) => cards.filter((card) => COINS.has(card)).length,
  'the seven of coins': (cards) => Number(cards.includes(SEVEN_OF_COINS)),
  'the best prime': primeOf,
};

/** Partners pool their cards. */
export function wonBy(t: Seen, seat: Seat): Card[] {
  return teamOf(t, seat).flatMap((each) => [...t.won[each]]);
}

function score(t: Table): void {
  const { lastTaker } = t.vars;
  if (t.middle.size > 0) t.say('{You} captured last, and take{s} {cards}.', lastTaker, t.middle);
  t.middle.moveAll(t.won[lastTaker]);
  const sides = t.seatsIn().filter((seat) => teamOf(t, seat)[0] === seat);
  for (const [name, measure] of Object.entries(CONTESTS)) {
    const amounts = sides.map((seat) => measure(wonBy(t, seat)));
    const [winner, rival] = sides.filter((_, i) => amounts[i] === Math.max(...amounts));
    if (rival === undefined) t.award(winner, 1);
    t.say(`${rival === undefined ? '{You} score{s}' : 'Nobody scores'} for ${name}.`, winner);
  }
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => {
    const isClear = t.leaders().length === teamOf(t, 0).length;
    return t.reached(t.options.target) && isClear ? t.leaders() : undefined;
  },
  commands: {
    play: cardsCommand({
      key: ['d', 'p', 'take'],
      first: { takes: 'card' },
      from: (t) => t.middle,
      takes: sets.addingUp({ total: (_, card) => pack.rankOf(card), min: 0 }),
      help: 'play card C, and capture the others named',
      allow: allowCapture,
      run: play,
    }),
  },
};
