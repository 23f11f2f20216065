import {
  CardSet,
  JACK,
  RANKS,
  cardOf,
  cardText,
  cardsText,
  defineTable,
  int,
  listOf,
  perSeat,
  pipsOf,
  rankOf,
  seatVar,
  sortCards,
  suitOf,
} from '../../authoring';
import type { Card, Choice, Rules, Seat, TallyRow } from '../../authoring';

const DEALT = 6;
const KEPT = 4;
export const LIMIT = 31;

export const table = defineTable({
  seats: 2,
  phases: ['discarding', 'playing', 'showing'],
  // Each half of the crib is known to the player who laid it away.
  piles: { crib: 'hidden each', starter: 'faceUp', played: 'faceUp' },
  vars: {
    count: 0,
    /** Where in `played` this count began. */
    start: 0,
    playedBy: Array.from({ length: 2 * KEPT }, () => seatVar(0)),
    saidGo: false,
    /** How many of the three shows have been counted. */
    shown: 0,
  },
  lasting: { backPeg: perSeat(0) },
  options: { target: int(121, [1, 1000], 'The score that wins.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export function otherThan(seat: Seat): Seat {
  return 1 - seat;
}

/** The cards of the count in progress, in the order of play. */
export function seriesOf(t: Seen): Card[] {
  const series = [];
  for (let i = t.vars.start; i < t.played.size; i++) series.push(t.played.at(i));
  return series;
}

export function cardsPlayedBy(t: Seen, seat: Seat): Card[] {
  const cards = [];
  for (let i = 0; i < t.played.size; i++)
    if (t.vars.playedBy[i] === seat) cards.push(t.played.at(i));
  return cards;
}

/** Four cards that are counted with the starter. */
interface Show {
  readonly seat: Seat;
  readonly cards: readonly Card[];
  readonly isCrib: boolean;
}

/** In the order that they are counted, once all the cards are played and the crib is turned up. */
export function showsOf(t: Seen): Show[] {
  const [dealer, other] = [t.dealer.seat, otherThan(t.dealer.seat)];
  return [
    { seat: other, cards: cardsPlayedBy(t, other), isCrib: false },
    { seat: dealer, cards: cardsPlayedBy(t, dealer), isCrib: false },
    { seat: dealer, cards: [...t.crib[0], ...t.crib[1]], isCrib: true },
  ];
}

/** By count, the cards that may be added to it. */
const PLAYABLE = Array.from({ length: LIMIT + 1 }, (_, count) =>
  CardSet.where((card) => count + pipsOf(card) <= LIMIT),
);

function deal(t: Table): void {
  t.dealEach(DEALT);
  t.say('It is {your} crib.', t.dealer.seat);
}

function allowSecond(_t: Table, cards: Choice<Table>, first: Card): void {
  cards.except(first, 'You named {card} twice.');
}

function discard(t: Table, first: Card, second: Card): void {
  t.hand.move(first, t.crib[t.turn]);
  t.hand.move(second, t.crib[t.turn]);
  t.say('{You} lay{s} away {cards}.', t.turn, t.crib[t.turn]);
  if (t.turn === t.dealer.seat) turnStarter(t);
  t.nextTurn();
}

function turnStarter(t: Table): void {
  t.phase = 'playing';
  t.say('The starter is {card}.', t.turn, t.deck.deal(t.starter));
  if (rankOf(t.starter.top) !== JACK) return;
  t.say('{You} score{s} 2 for his heels.', t.dealer.seat);
  peg(t, t.dealer.seat, 2);
}

function play(t: Table, card: Card): void {
  t.vars.playedBy[t.played.size] = t.turn;
  t.hand.move(card, t.played);
  t.vars.count += pipsOf(card);
  const points = pointsOfPlay(seriesOf(t), t.vars.count);
  t.say(describePlay, t.turn, points);
  peg(t, t.turn, points);
  if (t.roundOver) return;
  if (t.vars.count === LIMIT) endCount(t);
  else if (canPlay(t, otherThan(t.turn))) t.nextTurn();
  else go(t);
}

/** Whether a seat can play is no secret, since it must if it can. */
function canPlay(t: Table, seat: Seat): boolean {
  const [hand, playable] = [t.hands[seat], PLAYABLE[t.vars.count]];
  if (hand.hasAny(playable)) hand.revealSome(playable);
  else hand.revealNone(playable);
  return hand.hasAny(playable);
}

/** The other seat cannot play, so this one plays on for as long as it can. */
function go(t: Table): void {
  const other = otherThan(t.turn);
  if (!t.vars.saidGo && t.hands[other].size > 0) t.say('{You} say{s} go.', other);
  t.vars.saidGo = true;
  if (canPlay(t, t.turn)) return;
  t.say('{You} score{s} 1 for the last card.');
  peg(t, t.turn, 1);
  if (!t.roundOver) endCount(t);
}

function endCount(t: Table): void {
  t.pause();
  t.vars.count = 0;
  t.vars.start = t.played.size;
  t.vars.saidGo = false;
  if (t.played.size === 2 * KEPT) show(t);
  else if (t.hands[otherThan(t.turn)].size > 0) t.nextTurn();
}

function show(t: Table): void {
  t.phase = 'showing';
  for (const half of t.crib) half.turnUp();
  for (const { seat, cards, isCrib } of showsOf(t)) {
    const points = pointsOfShow(cards, t.starter.top, isCrib);
    t.turn = seat;
    t.say(describeShow, seat, points);
    t.vars.shown++;
    peg(t, seat, points);
    if (t.roundOver) return;
  }
  t.say(describeRound);
  t.endRound();
}

/** The game ends the moment that a peg reaches the target. */
function peg(t: Table, seat: Seat, points: number): void {
  if (points > 0) t.lasting.backPeg[seat] = t.scores[seat];
  t.award(seat, points);
  if (t.phase === 'showing') t.pause();
  if (t.scores[seat] < t.options.target) return;
  t.say(describeWin, seat);
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  together: ['discarding'],
  winners: (t) => (t.reached(t.options.target) ? t.leaders() : undefined),
  commands: {
    discard: {
      key: ['d', 'throw', 'lay', 'crib'],
      phase: 'discarding',
      arguments: [{ takes: 'card' }, { takes: 'card', allow: allowSecond }],
      secret: true,
      help: 'discard two cards into the crib',
      run: discard,
    },
    play: {
      key: ['d', 'lay', 'p'],
      phase: 'playing',
      takes: 'card',
      help: 'play card C, adding it to the count',
      allow: (t, cards) => cards.only(PLAYABLE[t.vars.count], whyNotPlay),
      run: play,
    },
  },
};

// What the cards score.

const SHORTEST_RUN = 3;
/** A loser who is more than this short of the target is skunked. */
export const SKUNK = 30;

/** Two points for each pair among so many cards of one rank. */
function pointsOfKind(cards: number): number {
  return cards * (cards - 1);
}

/** How many cards of one rank end a series. */
function kindAtEnd(series: readonly Card[]): number {
  const last = series.length - 1;
  let cards = 1;
  while (cards <= last && rankOf(series[last - cards]) === rankOf(series[last])) cards++;
  return cards;
}

/** Whether ranks, as bits, have no gap: only then does adding the lowest carry past them all. */
function isUnbroken(ranks: number): boolean {
  return ((ranks + (ranks & -ranks)) & ranks) === 0;
}

/** The length of the longest run, in any order, that ends a series; or 0. */
function runAtEnd(series: readonly Card[]): number {
  let seen = 0;
  let longest = 0;
  for (let length = 1; length <= series.length; length++) {
    const rank = rankOf(series[series.length - length]);
    if (seen & (1 << rank)) break;
    seen |= 1 << rank;
    if (length >= SHORTEST_RUN && isUnbroken(seen)) longest = length;
  }
  return longest;
}

/** What the last card of a series scores, having brought it to this count. */
export function pointsOfPlay(series: readonly Card[], count: number): number {
  const forCount = count === 15 || count === LIMIT ? 2 : 0;
  return forCount + pointsOfKind(kindAtEnd(series)) + runAtEnd(series);
}

function countFifteens(cards: readonly Card[], from = 0, wanted = 15): number {
  let ways = 0;
  for (let i = from; i < cards.length; i++) {
    const rest = wanted - pipsOf(cards[i]);
    if (rest >= 0) ways += rest === 0 ? 1 : countFifteens(cards, i + 1, rest);
  }
  return ways;
}

/** Fifteens, pairs and runs: all that does not depend on suits. */
export function pointsOfRanks(cards: readonly Card[]): number {
  const held = new Array<number>(15).fill(0);
  for (const card of cards) held[rankOf(card)]++;
  let [points, length, runs] = [2 * countFifteens(cards), 0, 1];
  for (const copies of held) {
    if (copies === 0 && length >= SHORTEST_RUN) points += length * runs;
    length = copies === 0 ? 0 : length + 1;
    runs = copies === 0 ? 1 : runs * copies;
    points += pointsOfKind(copies);
  }
  return points;
}

function pointsOfFlush(cards: readonly Card[], starter: Card, isCrib: boolean): number {
  if (cards.some((card) => suitOf(card) !== suitOf(cards[0]))) return 0;
  if (suitOf(starter) === suitOf(cards[0])) return 5;
  return isCrib ? 0 : 4;
}

/** The jack that scores a point in a show. */
export function nobOf(starter: Card): Card {
  return cardOf(JACK, suitOf(starter));
}

export function pointsOfShow(cards: readonly Card[], starter: Card, isCrib: boolean): number {
  const forNob = Number(cards.includes(nobOf(starter)));
  return pointsOfRanks([...cards, starter]) + pointsOfFlush(cards, starter, isCrib) + forNob;
}

// What the points are for, to lay them out. Scoring only totals them, which is quicker.

const KINDS = ['Pair', 'Three', 'Four'];
const KINDS_IN_PLAY = ['a pair', 'three of a kind', 'four of a kind'];

export function byRank(cards: Iterable<Card>): Card[] {
  return sortCards([...cards], { by: 'rank', aces: 'low' });
}

function subsetsOf([first, ...rest]: readonly Card[]): Card[][] {
  if (first === undefined) return [[]];
  const without = subsetsOf(rest);
  return [...without.map((subset) => [first, ...subset]), ...without];
}

function fifteensIn(five: readonly Card[]): TallyRow[] {
  return subsetsOf(five)
    .filter((cards) => cards.reduce((sum, card) => sum + pipsOf(card), 0) === 15)
    .map((cards) => ({ name: 'Fifteen', cards, points: 2 }));
}

function kindsIn(five: readonly Card[]): TallyRow[] {
  return RANKS.map((rank) => five.filter((card) => rankOf(card) === rank))
    .filter(({ length }) => length > 1)
    .map((cards) => ({ name: KINDS[cards.length - 2], cards, points: pointsOfKind(cards.length) }));
}

function runsIn(five: readonly Card[]): TallyRow[] {
  const runs = subsetsOf(five).filter((cards) => runAtEnd(cards) === cards.length);
  const longest = Math.max(SHORTEST_RUN, ...runs.map(({ length }) => length));
  return runs
    .filter(({ length }) => length === longest)
    .map((cards) => ({ name: 'Run', cards, points: longest }));
}

export function combinationsOf({ cards, isCrib }: Show, starter: Card): TallyRow[] {
  const five = byRank([...cards, starter]);
  const flush = pointsOfFlush(cards, starter, isCrib);
  const nob = cards.filter((card) => card === nobOf(starter));
  return [
    ...fifteensIn(five),
    ...kindsIn(five),
    ...runsIn(five),
    { name: 'Flush', cards: flush === five.length ? five : byRank(cards), points: flush },
    { name: 'His nob', cards: nob, points: nob.length },
  ].filter(({ points }) => points > 0);
}

/** What the last card of a series scores for: "fifteen", "a run of 3". */
export function scoredFor(series: readonly Card[], count: number): string[] {
  const run = runAtEnd(series);
  return [
    count === 15 ? 'fifteen' : '',
    count === LIMIT ? 'thirty-one' : '',
    KINDS_IN_PLAY[kindAtEnd(series) - 2],
    run > 0 ? `a run of ${run}` : '',
  ].filter(Boolean);
}

// The lines that explain a score. They are built only when somebody is listening.

function whyNotPlay(t: Seen, card: Card): string {
  return `{card} would make ${t.vars.count + pipsOf(card)}, and the count can't pass ${LIMIT}.`;
}

function describePlay(t: Seen): string {
  const played = `{You} play{s} ${cardText(t.played.top)}, making ${t.vars.count}`;
  const reasons = scoredFor(seriesOf(t), t.vars.count);
  return reasons.length > 0 ? `${played}, and score{s} {n} for ${listOf(reasons)}.` : `${played}.`;
}

function describeShow(t: Seen): string {
  const [show, starter] = [showsOf(t)[t.vars.shown], t.starter.top];
  const shown = `${cardsText(byRank(show.cards))} with ${cardText(starter)}`;
  const heading = `{Your} ${show.isCrib ? 'crib' : 'hand'}, ${shown}, scores`;
  const rows = combinationsOf(show, starter).map(
    ({ name, cards, points }) => `  ${name}: ${cardsText(cards)}, for ${points}.`,
  );
  return [rows.length > 0 ? `${heading} {n}:` : `${heading} nothing.`, ...rows].join('\n');
}

function describeRound(t: Seen): string {
  const [first, second] = t.points;
  return `That deal brought {seat:0} ${first}, and {seat:1} ${second}.`;
}

/** "a skunk", if the game has been won by that much. */
export function skunkOf(t: Seen): string | undefined {
  const short = t.options.target - Math.min(...t.scores);
  if (!t.reached(t.options.target) || short <= SKUNK) return undefined;
  return short > 2 * SKUNK ? 'a double skunk' : 'a skunk';
}

function describeWin(t: Seen): string {
  const loser = otherThan(t.leaders()[0]);
  const win = `{You} peg{s} out, leaving {seat:${loser}} ${t.options.target - t.scores[loser]} short`;
  return skunkOf(t) ? `${win}: ${skunkOf(t)}!` : `${win}.`;
}
