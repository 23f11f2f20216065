import {
  CardSet,
  JACK,
  OMITTED,
  RANKS,
  cardOf,
  cardText,
  cardsText,
  defineTable,
  int,
  listOf,
  oneOf,
  perSeat,
  pipsOf,
  rankOf,
  sameTeam,
  seatVar,
  sortCards,
  suitOf,
  teamOf,
} from '../../authoring';
import type { Card, Choice, Rules, Seat, TallyRow } from '../../authoring';

const KEPT = 4;
const MOST_SEATS = 4;
export const LIMIT = 31;
const BEST_SHOW = 29;

export const table = defineTable({
  seats: [2, MOST_SEATS],
  teams: (_options, seats) => (seats === 4 ? 2 : undefined),
  phases: ['discarding', 'playing', 'showing'],
  // Each part of the crib is known to the player who laid it away.
  piles: { crib: 'hidden each', starter: 'faceUp', played: 'faceUp', dealtToCrib: 'faceDown' },
  vars: {
    count: 0,
    /** Where in `played` this count began. */
    start: 0,
    /** It grows, if more than two play. */
    playedBy: Array.from({ length: 2 * KEPT }, () => seatVar(0)),
    /** Whether the turn has passed anyone by in this count. */
    saidGo: false,
    /** A seat's own points before the show. */
    pegged: perSeat(0),
    /** How many of the shows have been counted, and what each was said to be worth. */
    shown: 0,
    said: Array.from({ length: MOST_SEATS + 1 }, () => 0),
  },
  lasting: { backPeg: perSeat(0) },
  options: {
    target: int(121, [1, 1000], 'The score that wins.'),
    count: oneOf(
      ['auto', 'self', 'muggins'],
      'Who counts a show: the table, or you. Under muggins you lose what you miss.',
    ),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

/** How many cards each lays away. */
export function discardsAt(seats: number): number {
  return seats === 2 ? 2 : 1;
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
export interface Show {
  readonly seat: Seat;
  readonly cards: readonly Card[];
  readonly isCrib: boolean;
}

/** Once the crib is turned up: the hands from the dealer's left, and then the crib. */
export function showAt(t: Seen, place: number): Show {
  const isCrib = place === t.seats;
  const seat = t.seatAfter(t.dealer.seat, isCrib ? 0 : place + 1);
  return { seat, cards: isCrib ? cardsOfCrib(t) : cardsPlayedBy(t, seat), isCrib };
}

export function showsOf(t: Seen): Show[] {
  return Array.from({ length: t.seats + 1 }, (_, place) => showAt(t, place));
}

function cardsOfCrib(t: Seen): Card[] {
  const cards = [...t.dealtToCrib];
  for (const part of t.crib) cards.push(...part);
  return cards;
}

export function worthOf(t: Seen, { cards, isCrib }: Show): number {
  return pointsOfShow(cards, t.starter.top, isCrib);
}

/** By count, the cards that may be added to it. */
const PLAYABLE = Array.from({ length: LIMIT + 1 }, (_, count) =>
  CardSet.where((card) => count + pipsOf(card) <= LIMIT),
);

function deal(t: Table): void {
  t.dealEach(KEPT + discardsAt(t.seats));
  t.say('It is {your} crib.', t.dealer.seat);
  if (t.seats !== 3) return;
  t.deck.deal(t.dealtToCrib);
  t.say('One card is dealt to it, face down.');
}

function laysOneAway(t: Seen): boolean {
  return discardsAt(t.seats) === 1;
}

function allowSecond(t: Table, cards: Choice<Table>, first: Card): void {
  cards.require(!laysOneAway(t), 'With more than two players, each discards just one card.');
  cards.except(first, 'You named {card} twice.');
}

function discard(t: Table, first: Card, second: Card): void {
  t.hand.move(first, t.crib[t.turn]);
  if (second !== OMITTED) t.hand.move(second, t.crib[t.turn]);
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
  else passTurn(t);
}

/** Whether a seat can play is no secret, since it must if it can. */
function canPlay(t: Table, seat: Seat): boolean {
  const [hand, playable] = [t.hands[seat], PLAYABLE[t.vars.count]];
  if (hand.hasAny(playable)) hand.revealSome(playable);
  else hand.revealNone(playable);
  return hand.hasAny(playable);
}

/** To the next seat that can play, which may be this one again. */
function passTurn(t: Table): void {
  for (let places = 1; places <= t.seats; places++) {
    const seat = t.seatAfter(t.turn, places);
    if (canPlay(t, seat)) return void (t.turn = seat);
    if (seat !== t.turn) sayGo(t, seat);
  }
  t.say('{You} score{s} 1 for the last card.');
  peg(t, t.turn, 1);
  if (!t.roundOver) endCount(t);
}

/** Each says it once in a count, and only with cards in hand. */
function sayGo(t: Table, seat: Seat): void {
  const hasSaidIt = t.vars.saidGo && wasPassedBy(t, seat);
  if (!hasSaidIt && t.hands[seat].size > 0) t.say('{You} say{s} go.', seat);
  t.vars.saidGo = true;
}

/** Whether two cards of this count came one after the other, with a seat's turn between them. */
function wasPassedBy(t: Table, seat: Seat): boolean {
  const { playedBy, start } = t.vars;
  for (let i = start + 1; i < t.played.size; i++) {
    let between = t.seatAfter(playedBy[i - 1]);
    while (between !== playedBy[i] && between !== seat) between = t.seatAfter(between);
    if (between !== playedBy[i]) return true;
  }
  return false;
}

function endCount(t: Table): void {
  t.pause();
  t.vars.count = 0;
  t.vars.start = t.played.size;
  t.vars.saidGo = false;
  if (t.played.size === t.seats * KEPT) return startShow(t);
  do t.nextTurn();
  while (t.hand.size === 0);
}

function startShow(t: Table): void {
  t.phase = 'showing';
  for (const part of t.crib) part.turnUp();
  t.dealtToCrib.turnUp();
  nextShow(t);
}

function nextShow(t: Table): void {
  if (t.vars.shown > t.seats) {
    t.say(describeRound);
    return t.endRound();
  }
  const show = showAt(t, t.vars.shown);
  t.turn = show.seat;
  if (t.options.count === 'auto') scoreShow(t, worthOf(t, show));
}

function count(t: Table, said: number): void {
  scoreShow(t, worthOf(t, showAt(t, t.vars.shown)), said);
}

/** A wrong count is corrected. Under muggins, what it missed goes to the left: never to a partner. */
function scoreShow(t: Table, worth: number, said = worth): void {
  const lost = lostByCounting(t, worth, said);
  t.say(describeShow, t.turn, worth);
  if (said !== worth) t.say(lost > 0 ? SAID_TOO_FEW : CORRECTED, t.turn, said);
  t.vars.said[t.vars.shown++] = said;
  peg(t, t.turn, worth - lost);
  if (lost > 0 && !t.roundOver) muggins(t, t.seatAfter(t.turn), lost);
  if (!t.roundOver) nextShow(t);
}

export function lostByCounting(t: Seen, worth: number, said: number): number {
  return t.options.count === 'muggins' ? Math.max(0, worth - said) : 0;
}

function muggins(t: Table, seat: Seat, points: number): void {
  t.say('Muggins! {You} take{s} the other {n}.', seat, points);
  peg(t, seat, points);
}

/** The game ends the moment that a peg reaches the target. Partners share theirs. */
function peg(t: Table, seat: Seat, points: number): void {
  for (let each = 0; points > 0 && each < t.seats; each++)
    if (sameTeam(t, each, seat)) t.lasting.backPeg[each] = t.scores[seat];
  t.award(seat, points);
  if (t.phase === 'showing') t.pause();
  else t.vars.pegged[seat] += points;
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
      arguments: [{ takes: 'card' }, { takes: 'card', optional: laysOneAway, allow: allowSecond }],
      secret: true,
      help: 'discard into the crib: two cards, or one if 3 or 4 play',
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
    count: {
      key: 'c',
      ignores: ['point', 'points'],
      phase: 'showing',
      // Every total is allowed, or the legal moves would tell the right one.
      takes: { min: 0, max: BEST_SHOW },
      help: 'say that my show is worth N (with count=self or muggins)',
      run: count,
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

const SAID_TOO_FEW = '{You} counted only {n}.';
const CORRECTED = '{You} counted {n}, and {are|is} corrected.';

function whyNotPlay(t: Seen, card: Card): string {
  return `{card} would make ${t.vars.count + pipsOf(card)}, and the count can't pass ${LIMIT}.`;
}

function describePlay(t: Seen): string {
  const played = `{You} play{s} ${cardText(t.played.top)}, making ${t.vars.count}`;
  const reasons = scoredFor(seriesOf(t), t.vars.count);
  return reasons.length > 0 ? `${played}, and score{s} {n} for ${listOf(reasons)}.` : `${played}.`;
}

function describeShow(t: Seen): string {
  const [show, starter] = [showAt(t, t.vars.shown), t.starter.top];
  const shown = `${cardsText(byRank(show.cards))} with ${cardText(starter)}`;
  const heading = `{Your} ${show.isCrib ? 'crib' : 'hand'}, ${shown}, scores`;
  const rows = combinationsOf(show, starter).map(
    ({ name, cards, points }) => `  ${name}: ${cardsText(cards)}, for ${points}.`,
  );
  return [rows.length > 0 ? `${heading} {n}:` : `${heading} nothing.`, ...rows].join('\n');
}

function oneOfEachTeam(t: Seen): Seat[] {
  return t.seatsIn().filter((seat) => teamOf(t, seat)[0] === seat);
}

function namesOfTeam(t: Seen, seat: Seat): string {
  return listOf(teamOf(t, seat).map((each) => `{seat:${each}}`));
}

function describeRound(t: Seen): string {
  const gains = oneOfEachTeam(t).map((seat) => `${namesOfTeam(t, seat)} ${t.points[seat]}`);
  return `That deal brought ${gains.slice(0, -1).join(', ')}, and ${gains.at(-1)}.`;
}

/** "a skunk", if the game has been won by that much. */
export function skunkOf(t: Seen): string | undefined {
  const short = t.options.target - Math.min(...t.scores);
  if (!t.reached(t.options.target) || short <= SKUNK) return undefined;
  return short > 2 * SKUNK ? 'a double skunk' : 'a skunk';
}

function describeWin(t: Seen): string {
  const { target } = t.options;
  const losers = oneOfEachTeam(t).filter((seat) => t.scores[seat] < target);
  const left = losers.map((seat) => `${namesOfTeam(t, seat)} ${target - t.scores[seat]} short`);
  const win = `{You} peg{s} out, leaving ${listOf(left)}`;
  return skunkOf(t) ? `${win}: ${skunkOf(t)}!` : `${win}.`;
}
