import { OMITTED, partnerOf, startTricks, suitOf, tricks } from '../../authoring';
import type { Card, Choice, Rules, Suit } from '../../authoring';
import { describeOutcome, describeScores } from './narration';
import { POINTS, outcomeOf, rankingAt } from './scoring';
import { TRICKS } from './table';
import type { Table } from './table';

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
  if (t.sitsOut[t.dealer.seat]) return startPlay(t);
  t.turn = t.dealer.seat;
  t.say('{You} take{s} {card}.', t.turn, t.upcard.deal(t.hand));
  t.phase = 'discarding';
}

function allowSuit(t: Table, suits: Choice<Table>): void {
  suits.except(suitOf(t.vars.turned), '{Suit} were turned down: name another suit.');
}

function name(t: Table, suit: Suit, alone: number): void {
  makeTrumps(t, suit, alone);
  startPlay(t);
}

function discard(t: Table, card: Card): void {
  t.hand.move(card, t.buried[t.turn]);
  startPlay(t);
}

function startPlay(t: Table): void {
  t.phase = 'playing';
  startTricks(t, t.seatsIn(t.seatAfter(t.dealer.seat))[0]);
}

function score(t: Table): void {
  const { maker } = t.vars;
  t.award(outcomeOf(t) === 'euchre' ? t.seatAfter(maker) : maker, POINTS[outcomeOf(t)]);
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
      help: "make the upcard's suit trumps (alone: without my partner)",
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
      phase: ['ordering', 'naming'],
      help: 'leave trumps to the others',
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
      ...tricks({ phase: 'playing', ranking: rankingAt, afterLast: score }),
      key: ['d', 'p'],
    },
  },
};
