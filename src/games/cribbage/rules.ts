import { CardSet, JACK, pipsOf, rankOf } from '../../authoring';
import type { Card, Choice, Rules, Seat } from '../../authoring';
import { describePlay, describeRound, describeShow, describeWin, whyNotPlay } from './narration';
import { LIMIT, pointsOfPlay, pointsOfShow } from './scoring';
import { DEALT, KEPT, otherThan, seriesOf, showsOf } from './table';
import type { Table } from './table';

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
