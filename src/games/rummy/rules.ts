import {
  ACE,
  CardSet,
  JOKER,
  NO_CARD,
  cardVar,
  defineTable,
  int,
  meldPiles,
  meldRules,
  oneOf,
  perSeat,
  pipsOf,
  rankOf,
} from '../../authoring';
import type { Card, Choice, Rules } from '../../authoring';

export const REFILLS = 2;
export const TURN_LIMIT = 200;

export const table = defineTable({
  seats: [2, 6],
  phases: ['drawing', 'playing'],
  pack: ({ jokers }) => ({ jokers: Number(jokers) }),
  piles: { discard: 'faceUp', melds: meldPiles() },
  // `taken` is only ever a card from the discard pile: a card picked from the deck is a secret.
  vars: { taken: cardVar(), turns: 0, refills: 0, isLaying: false, laidBefore: perSeat(false) },
  options: {
    target: int(100, [1, 1000], 'The score that ends the game.'),
    jokers: oneOf(['0', '2'], 'Jokers are wild, and count 15 in the hand.'),
    ace: oneOf(['low', 'both'], 'With both, an ace may also follow a king, and counts 15.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export const melds = meldRules(table, {
  sets: { min: 3, max: 4 },
  runs: { min: 3 },
  wild: CardSet.of(JOKER),
  aces: ({ ace }) => ace,
});

export function handSize(seats: number): number {
  return seats === 2 ? 10 : seats <= 4 ? 7 : 6;
}

export function pointsOf(t: Seen, card: Card): number {
  return card === JOKER || (rankOf(card) === ACE && t.options.ace === 'both') ? 15 : pipsOf(card);
}

function deal(t: Table): void {
  t.dealEach(handSize(t.seats));
  t.deck.deal(t.discard);
}

function hit(t: Table): void {
  t.vars.taken = t.discard.deal(t.hand);
  t.say('{You} take{s} {card} from the discard pile.', t.turn, t.vars.taken);
  t.phase = 'playing';
}

function pick(t: Table): void {
  t.say('{You} pick{s} {card} from the deck.', t.turn, t.deck.deal(t.hand));
  t.phase = 'playing';
}

function afterLaying(t: Table, cards: readonly Card[]): void {
  t.vars.isLaying = true;
  if (cards.includes(t.vars.taken)) t.vars.taken = NO_CARD;
  if (t.hand.size === 0) goOut(t);
}

function allowDiscard(t: Table, choice: Choice<Table>): void {
  const holdsAnother = t.hand.sum((card) => Number(card !== t.vars.taken)) > 0;
  if (holdsAnother) choice.except(t.vars.taken, "You just took {card}: it can't go back.");
}

function discard(t: Table, card: Card): void {
  t.hand.move(card, t.discard);
  if (t.hand.size === 0) return goOut(t);
  t.vars.laidBefore[t.turn] ||= t.vars.isLaying;
  t.vars.isLaying = false;
  t.vars.taken = NO_CARD;
  t.phase = 'drawing';
  t.nextTurn();
  if (++t.vars.turns === TURN_LIMIT) end(t, 'The round has gone on too long, so nobody scores.');
  else if (t.deck.size === 0) refill(t);
}

function refill(t: Table): void {
  if (t.vars.refills === REFILLS) return end(t, 'The deck has run out again, so nobody scores.');
  t.vars.refills++;
  while (t.discard.size > 1) t.discard.move(t.discard.at(0), t.deck);
  t.deck.shuffle(t.random);
  t.say('The discards are shuffled to make a new deck.');
}

function goOut(t: Table): void {
  const isRummy = !t.vars.laidBefore[t.turn];
  end(t, isRummy ? 'Rummy! {You} go{es} out in one turn, for double.' : '{You} go{es} out.');
  const left = t.hands.reduce((sum, hand) => sum + hand.sum((card) => pointsOf(t, card)), 0);
  const points = isRummy ? 2 * left : left;
  t.award(t.turn, points);
  t.say('{You} score{s} {n:point}.', t.turn, points);
}

function end(t: Table, why: string): void {
  t.say(why);
  for (const hand of t.hands) hand.turnUp();
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.reached(t.options.target) ? t.leaders() : undefined),
  commands: {
    hit: {
      key: ['h', 'take'],
      ignores: ['me'],
      phase: 'drawing',
      help: 'hit me with another card (the face-up one)',
      run: hit,
    },
    pick: { key: ['p', 'draw'], phase: 'drawing', help: 'pick a card from the deck', run: pick },
    discard: {
      key: ['d', 'throw'],
      phase: 'playing',
      takes: 'card',
      help: 'discard card C, and end my turn',
      says: '{You} discard{s} {card}.',
      allow: allowDiscard,
      run: discard,
    },
    meld: melds.meldCommand({ phase: 'playing', after: afterLaying }),
    add: melds.addCommand({ phase: 'playing', after: afterLaying }),
  },
};
