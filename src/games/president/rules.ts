import {
  NO_SEAT,
  cardsCommand,
  counted,
  definePack,
  defineTable,
  int,
  oneOf,
  perSeat,
  seatVar,
  sets,
} from '../../authoring';
import type { Card, Rules, SetChoice } from '../../authoring';

export const pack = definePack({ ranks: '3 4 5 6 7 8 9 10 J Q K A 2'.split(' ') });

export const table = defineTable({
  seats: [3, 7, 4],
  pack,
  phases: ['playing', 'giving'],
  // `top` is the last play, and `pile` all that it and the plays before it have covered.
  piles: { top: 'faceUp', pile: 'faceUp' },
  vars: { player: seatVar(), passed: perSeat(false), finished: 0 },
  lasting: { president: seatVar(), last: seatVar() },
  options: {
    target: int(11, [1, 1000], 'The score that wins.'),
    equal: oneOf(
      ['off', 'skip'],
      'With skip, the same rank may be played, and costs the next player a turn.',
    ),
    passing: oneOf(
      ['back-in', 'out'],
      'Whether one who passes may play again before the pile is cleared.',
    ),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const POINTS = [2, 1];

function deal(t: Table): void {
  for (let seat = t.turn; t.deck.size > 0; seat = t.seatAfter(seat)) t.deck.deal(t.hands[seat]);
  const { president, last } = t.lasting;
  if (president === NO_SEAT) return;
  const highest = t.hands[last].toSet().best(pack.heightOf);
  t.hands[last].move(highest, t.hands[president]);
  t.say(`{You} give{s} {card} to {seat:${president}}, the President.`, last, highest);
  t.turn = president;
  t.phase = 'giving';
}

function give(t: Table, card: Card): void {
  t.hand.move(card, t.hands[t.lasting.last]);
  t.say(`{You} give{s} {card} back to {seat:${t.lasting.last}}.`, t.turn, card);
  t.phase = 'playing';
}

function allowPlay(t: Table, choice: SetChoice<Table>): void {
  const { size, top } = t.top;
  if (size === 0) return;
  const least = pack.heightOf(top) + (t.options.equal === 'skip' ? 0 : 1);
  choice.size(size, size, `Play ${counted(size, 'card')}, as the leader did.`);
  const beats = ([card]: readonly Card[]): boolean => pack.heightOf(card) >= least;
  choice.where(beats, `{Cards} will not beat ${pack.text(top)}.`);
}

function play(t: Table, cards: readonly Card[]): void {
  const isEqual = pack.rankOf(cards[0]) === pack.rankOf(t.top.top);
  t.top.moveAll(t.pile);
  for (const card of cards) t.hand.move(card, t.top);
  t.vars.player = t.turn;
  if (t.options.passing === 'back-in') t.vars.passed.fill(false);
  if (t.hand.size === 0) goOut(t);
  if (t.roundOver) return;
  passTurn(t);
  if (!isEqual || t.top.size === 0) return;
  t.say('{You} {are|is} skipped.');
  passTurn(t);
}

function pass(t: Table): void {
  t.vars.passed[t.turn] = true;
  passTurn(t);
}

/** Once the turn comes round to the last play, the pile is cleared and its player leads. */
function passTurn(t: Table): void {
  do t.turn = t.seatAfter(t.turn);
  while (t.turn !== t.vars.player && (t.sitsOut[t.turn] || t.vars.passed[t.turn]));
  if (t.turn !== t.vars.player) return;
  t.pause();
  t.top.moveAll(t.pile);
  t.vars.passed.fill(false);
  if (t.sitsOut[t.turn]) t.nextTurn();
  t.say('The pile is cleared. {You} lead{s}.');
}

function goOut(t: Table): void {
  const points = POINTS[t.vars.finished++] ?? 0;
  t.sitsOut[t.turn] = true;
  t.award(t.turn, points);
  t.say(`{You} go{es} out${points > 0 ? ', for {n:point}' : ''}.`, t.turn, points);
  if (t.vars.finished === 1) t.lasting.president = t.turn;
  if (t.seatsIn().length > 1) return;
  [t.lasting.last] = t.seatsIn();
  t.say(`{You} {are|is} last, and {seat:${t.lasting.president}} first.`, t.lasting.last);
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.reached(t.options.target) ? t.leaders() : undefined),
  commands: {
    play: cardsCommand({
      key: 'd',
      phase: 'playing',
      takes: sets.ofOneRank({ max: 4 }),
      alike: pack.rankOf,
      help: 'play one to four cards of a rank (ranks will do: d 5 5)',
      says: '{You} play{s} {cards}.',
      allow: allowPlay,
      run: play,
    }),
    pass: {
      key: ['p', 'n'],
      phase: 'playing',
      help: 'pass',
      says: '{You} pass{es}.',
      allow: (t, choice) => choice.require(t.top.size > 0, 'You lead, so you must play.'),
      run: pass,
    },
    give: {
      key: ['g', 'd'],
      phase: 'giving',
      takes: 'card',
      secret: true,
      help: 'as President, give card C to the player who was last',
      run: give,
    },
  },
};
