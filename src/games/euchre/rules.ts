import {
  ACE,
  JACK,
  KING,
  NO_TRUMPS,
  OMITTED,
  QUEEN,
  Ranking,
  SPADES,
  SUITS,
  TRICK_PILES,
  TRICK_VARS,
  cardOf,
  cardVar,
  counted,
  defineTable,
  flag,
  int,
  partnerOf,
  seatVar,
  startTricks,
  suitOf,
  suitVar,
  teamName,
  tricks,
} from '../../authoring';
import type { Card, Choice, Rules, Seat, Suit } from '../../authoring';

const SHORT_PACK = [9, 10, JACK, QUEEN, KING, ACE];
const TRICKS = 5;

export const table = defineTable({
  seats: 4,
  teams: 2,
  phases: ['ordering', 'discarding', 'naming', 'defending', 'playing'],
  pack: { ranks: SHORT_PACK },
  piles: { ...TRICK_PILES, upcard: 'faceUp', buried: 'hidden each' },
  // `turned` is the upcard, wherever it has gone since.
  vars: { ...TRICK_VARS, turned: cardVar(), trumps: suitVar(NO_TRUMPS), maker: seatVar() },
  options: {
    target: int(10, [1, 100], 'The score that wins.'),
    'stick-the-dealer': flag(true, 'If all others pass twice, the dealer must name trumps.'),
    'defend-alone': flag(false, 'One may defend alone against a lone maker: a euchre scores 4.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const ALONE = { takes: ['alone'], optional: true };
const isDealers = (t: Table): boolean => t.turn === t.dealer.seat;

function deal(t: Table): void {
  t.dealEach(TRICKS);
  t.vars.turned = t.deck.deal(t.upcard);
  t.say('{You} turn{s} up {card}.', t.dealer.seat, t.vars.turned);
}

function allowPass(t: Table, choice: Choice<Table>): void {
  const isStuck = t.phase === 'naming' && isDealers(t) && t.options['stick-the-dealer'];
  choice.require(!isStuck, 'The dealer may not pass twice: you must name trumps.');
}

function pass(t: Table): void {
  if (t.phase === 'defending') return askNextDefender(t);
  if (!isDealers(t)) return t.nextTurn();
  if (t.phase === 'naming') {
    t.say('Nobody names trumps, so nobody scores.');
    return t.endRound();
  }
  t.say('{Card} is turned down.', t.turn, t.vars.turned);
  t.phase = 'naming';
  t.nextTurn();
}

function makeTrumps(t: Table, suit: Suit, alone: number): void {
  t.vars.trumps = suit;
  t.vars.maker = t.turn;
  t.sitsOut[partnerOf(t, t.turn)] = alone !== OMITTED;
  t.say('{You} make{s} {suit} trumps.', t.turn, suit);
  if (alone !== OMITTED) t.say('{You} {go|goes} alone.');
}

function order(t: Table, alone: number): void {
  makeTrumps(t, suitOf(t.vars.turned), alone);
  if (t.sitsOut[t.dealer.seat]) return endCalling(t);
  t.turn = t.dealer.seat;
  t.say('{You} take{s} {card}.', t.turn, t.upcard.deal(t.hand));
  t.phase = 'discarding';
}

function allowSuit(t: Table, suits: Choice<Table>): void {
  suits.except(suitOf(t.vars.turned), '{Suit} were turned down: name another suit.');
}

function name(t: Table, suit: Suit, alone: number): void {
  makeTrumps(t, suit, alone);
  endCalling(t);
}

function discard(t: Table, card: Card): void {
  t.hand.move(card, t.buried[t.turn]);
  endCalling(t);
}

function endCalling(t: Table): void {
  if (!t.options['defend-alone'] || !isAlone(t)) return startPlay(t);
  t.phase = 'defending';
  t.turn = t.seatAfter(t.vars.maker);
}

function askNextDefender(t: Table): void {
  t.nextTurn();
  if (t.turn === t.vars.maker) startPlay(t);
}

function defend(t: Table): void {
  t.sitsOut[partnerOf(t, t.turn)] = true;
  startPlay(t);
}

function startPlay(t: Table): void {
  t.phase = 'playing';
  startTricks(t, t.seatsIn(t.seatAfter(t.dealer.seat))[0]);
}

function score(t: Table): void {
  const { maker } = t.vars;
  t.award(outcomeOf(t) === 'euchre' ? t.seatAfter(maker) : maker, pointsOf(t));
  t.say(describeOutcome, maker);
  t.say(describeScores);
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.reached(t.options.target) ? t.leaders() : undefined),
  commands: {
    order: {
      key: ['o', 'pick'],
      ignores: ['it', 'up'],
      phase: 'ordering',
      arguments: [ALONE],
      help: "make the upcard's suit trumps (alone: with no partner)",
      run: order,
    },
    name: {
      key: ['name', 'call', 'make'],
      ignores: ['it', 'trumps', 'trump'],
      phase: 'naming',
      arguments: [{ takes: 'suit', allow: allowSuit }, ALONE],
      help: 'make suit S trumps, once all have passed',
      run: name,
    },
    pass: {
      key: ['n', 'p'],
      phase: ['ordering', 'naming', 'defending'],
      help: 'leave trumps, or a lone defence, to the others',
      says: '{You} pass{es}.',
      allow: allowPass,
      run: pass,
    },
    discard: {
      key: 'd',
      phase: 'discarding',
      takes: 'card',
      secret: true,
      help: 'discard card C, after taking the upcard',
      says: '{You} discard{s} {card}.',
      run: discard,
    },
    play: {
      ...tricks({ phase: 'playing', ranking: rankingAt, claims: true, afterLast: score }),
      key: ['d', 'p'],
    },
    defend: {
      key: 'o',
      phase: 'defending',
      arguments: [{ takes: ['alone'], suggest: () => 0 }],
      help: 'defend alone against a lone maker (with defend-alone)',
      says: '{You} defend{s} alone.',
      run: defend,
    },
  },
};

// Which card beats which, and what a round is worth.

const TRICKS_TO_MAKE = 3;
const POINTS = { made: 1, march: 2, loneMarch: 4, euchre: 2 };
const LONE_EUCHRE = 4;

/** Clubs and spades are the first suit and the last, and the red suits lie between. */
function sameColourAs(suit: Suit): Suit {
  return SPADES - suit;
}

function withBowers(trumps: Suit): Ranking {
  const topTrumps = [cardOf(JACK, sameColourAs(trumps)), cardOf(JACK, trumps)];
  return new Ranking({ ranks: SHORT_PACK, trumps, topTrumps });
}

/** By the trump suit. */
export const RANKINGS = SUITS.map(withBowers);
const BEFORE_TRUMPS = new Ranking({ ranks: SHORT_PACK });

export function rankingAt({ vars: { trumps } }: Seen): Ranking {
  return trumps === NO_TRUMPS ? BEFORE_TRUMPS : RANKINGS[trumps];
}

export function sideTricks(t: Seen, seat: Seat): number {
  return t.vars.tricksWon[seat] + t.vars.tricksWon[partnerOf(t, seat)];
}

export function isAlone(t: Seen): boolean {
  return t.sitsOut[partnerOf(t, t.vars.maker)];
}

export function isDefendedAlone(t: Seen): boolean {
  const { maker } = t.vars;
  return t.sitsOut[t.seatAfter(maker)] || t.sitsOut[t.seatAfter(maker, -1)];
}

export function outcomeOf(t: Seen): keyof typeof POINTS {
  const taken = sideTricks(t, t.vars.maker);
  if (taken < TRICKS) return taken < TRICKS_TO_MAKE ? 'euchre' : 'made';
  return isAlone(t) ? 'loneMarch' : 'march';
}

/** What the round is worth to whichever side has won it. */
function pointsOf(t: Seen): number {
  const outcome = outcomeOf(t);
  return outcome === 'euchre' && isDefendedAlone(t) ? LONE_EUCHRE : POINTS[outcome];
}

// The lines that depend on the table. They are worked out only when somebody is listening.

/** `{You}` is the maker. */
function describeOutcome(t: Seen): string {
  const { maker } = t.vars;
  const outcome = outcomeOf(t);
  const points = counted(pointsOf(t), 'point');
  const makers = isAlone(t) ? '{You}, alone, take{s}' : `${teamName(t, maker)} take`;
  const taken = `${makers} ${counted(sideTricks(t, maker), 'trick')}`;
  const euchred = isDefendedAlone(t) ? 'euchred by a lone defender' : 'euchred';
  if (outcome === 'euchre')
    return `${taken}: ${euchred}! ${teamName(t, t.seatAfter(maker))} score ${points}.`;
  return outcome === 'made' ? `${taken}, for ${points}.` : `${taken}: a march, for ${points}!`;
}

function describeScores(t: Seen): string {
  return `${teamName(t, 0)} have ${t.scores[0]}. ${teamName(t, 1)} have ${t.scores[1]}.`;
}
