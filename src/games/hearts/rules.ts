import { CardSet, HEARTS, card, suitOf } from '../../authoring';
import type { Card, Choice, Rules, Seat } from '../../authoring';
import {
  describePass,
  describeReceipt,
  describeScores,
  describeTrick,
  mustFollow,
} from './narration';
import {
  ALL_POINTS,
  HARMLESS,
  JACK_POINTS,
  NOT_HEARTS,
  QUEEN_OF_SPADES,
  beats,
  hasJack,
  pointsIn,
} from './scoring';
import { passDistance } from './table';
import type { Table } from './table';

const TWO_OF_CLUBS = card('2C');
const OPENER = CardSet.of(TWO_OF_CLUBS);

function deal(t: Table): void {
  t.dealEach(13);
  t.turn = 0;
  if (passDistance(t) > 0) return;
  t.say('No cards are passed in this deal.');
  startPlay(t);
}

function give(t: Table, given: Card): void {
  t.hand.move(given, t.passed[t.turn]);
  if (t.passed[t.turn].size < 3) return;
  t.say(describePass, t.turn, t.passed[t.turn]);
  t.nextTurn();
  if (t.turn === 0) exchange(t);
}

function exchange(t: Table): void {
  const distance = passDistance(t);
  for (let giver = 0; giver < t.seats; giver++) {
    t.turn = t.seatAfter(giver, distance);
    t.passed[giver].moveAll(t.hand);
    t.tell(t.turn, describeReceipt, giver);
  }
  startPlay(t);
}

function startPlay(t: Table): void {
  t.phase = 'playing';
  t.turn = t.vars.leader = t.revealHolder(TWO_OF_CLUBS);
}

function playable(t: Table, cards: Choice<Table>): void {
  const isFirstTrick = t.vars.tricks === 0;
  if (t.trick.size > 0) cards.ifAble(CardSet.suit(suitOf(t.vars.best)), mustFollow);
  else if (isFirstTrick) cards.only(OPENER, 'The two of clubs leads the first trick.');
  else if (!t.vars.broken) cards.ifAble(NOT_HEARTS, "You can't lead hearts until they are broken.");
  if (isFirstTrick) cards.ifAble(HARMLESS, 'No hearts or queen of spades on the first trick.');
}

function play(t: Table, played: Card): void {
  const { vars, trick, turn } = t;
  t.hand.move(played, trick);
  t.say(trick.size === 1 ? '{You} lead{s} {card}.' : '{You} play{s} {card}.', turn, played);
  if (trick.size === 1 || beats(played, vars.best)) {
    vars.best = played;
    vars.taker = turn;
  } else if (suitOf(played) !== suitOf(vars.best)) vars.voids[turn] |= 1 << suitOf(vars.best);
  if (!vars.broken && breaksHearts(t, played)) {
    vars.broken = true;
    t.say('Hearts are broken.');
  }
  if (trick.size < t.seats) t.nextTurn();
  else takeTrick(t);
}

function breaksHearts(t: Table, played: Card): boolean {
  return suitOf(played) === HEARTS || (played === QUEEN_OF_SPADES && t.options['queen-breaks']);
}

function takeTrick(t: Table): void {
  t.turn = t.vars.taker;
  t.say(describeTrick);
  t.pause();
  t.trick.moveAll(t.won[t.turn]);
  t.vars.lastLeader = t.vars.leader;
  t.vars.leader = t.turn;
  if (++t.vars.tricks === 13) score(t);
}

function score(t: Table): void {
  for (let seat = 0; seat < t.seats; seat++) {
    const points = pointsIn(t.won[seat]);
    if (points === ALL_POINTS) shootTheMoon(t, seat);
    else t.award(seat, points);
    if (hasJack(t.won[seat], t.options)) t.award(seat, JACK_POINTS);
  }
  t.say(describeScores);
  t.endRound();
}

function shootTheMoon(t: Table, shooter: Seat): void {
  if (t.options.moon === 'subtract') {
    t.say('{You} shoot{s} the moon! That takes 26 points off.', shooter);
    return t.award(shooter, -ALL_POINTS);
  }
  t.say('{You} shoot{s} the moon! Everyone else gets 26 points.', shooter);
  for (let step = 1; step < t.seats; step++) t.award(t.seatAfter(shooter, step), ALL_POINTS);
}

export const rules: Rules<Table> = {
  deal,
  together: ['passing'],
  winners: (t) =>
    t.reached(t.options.target) && t.leaders().length === 1 ? t.leaders() : undefined,
  commands: {
    give: {
      key: 'g',
      phase: 'passing',
      takes: 'card',
      count: 3,
      secret: true,
      help: 'give three cards away',
      run: give,
    },
    play: {
      key: 'd',
      phase: 'playing',
      takes: 'card',
      help: 'play card C to the trick',
      allow: playable,
      run: play,
    },
  },
};
