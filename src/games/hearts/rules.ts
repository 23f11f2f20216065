import { CardSet, HEARTS, card, startTricks, tricks } from '../../authoring';
import type { Card, Choice, Rules, Seat } from '../../authoring';
import { describePass, describeReceipt, describeScores, describeTrick } from './narration';
import { ALL_POINTS, HARMLESS, JACK_POINTS, QUEEN_OF_SPADES, hasJack, pointsIn } from './scoring';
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
  startTricks(t, t.revealHolder(TWO_OF_CLUBS));
}

function lead(t: Table, cards: Choice<Table>): void {
  if (t.vars.tricks === 0) cards.only(OPENER, 'The two of clubs leads the first trick.');
}

function follow(t: Table, cards: Choice<Table>): void {
  if (t.vars.tricks > 0) return;
  cards.ifAble(HARMLESS, 'No hearts or queen of spades on the first trick.');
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
      key: ['g', 'pass', 'p'],
      phase: 'passing',
      takes: 'card',
      count: 3,
      secret: true,
      help: 'give three cards away',
      run: give,
    },
    play: {
      ...tricks({
        phase: 'playing',
        lead,
        follow,
        mustBreak: HEARTS,
        alsoBreaks: (t, played) => played === QUEEN_OF_SPADES && t.options['queen-breaks'],
        says: describeTrick,
        afterLast: score,
      }),
      key: ['d', 'p'],
    },
  },
};
