import { CardSet, RANKS, defineTable, rankOf } from '../../authoring';
import type { Choice, Hand, Pile, Rank, Rules, Seat } from '../../authoring';

export const table = defineTable({ seats: [2, 6, 3], piles: { books: 'faceUp each' } });
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export const handSize = (seats: number): number => (seats <= 3 ? 7 : 5);

function deal(t: Table): void {
  t.dealEach(handSize(t.seats));
  for (const hand of t.hands) for (const rank of RANKS) layDownBook(t, hand, rank);
}

function allowPlayer(t: Table, choice: Choice<Table>): void {
  choice.except(t.seat, 'Ask one of the other players.');
  choice.where((seat) => t.hands[seat].size > 0, '{Seat} has no cards.');
}

function allowRank(t: Table, choice: Choice<Table>): void {
  choice.where((rank) => t.hand.hasAny(CardSet.rank(rank)), 'You need a {rank} to ask for one.');
}

function ask(t: Table, who: Seat, rank: Rank): void {
  const given = handOver(t.hands[who], rank, t.hand);
  t.say(ANSWERS[given], who, rank);
  const got = given > 0 ? rank : fish(t, rank);
  refill(t, t.hands[who]);
  if (got !== undefined) layDownBook(t, t.hand, got);
  refill(t, t.hand);
  if (t.seatsIn().length === 0) t.endRound();
  else if (got !== rank || t.out[t.turn]) t.nextTurn();
}

/** Moves every card of a rank in sight of all, and returns how many there were. */
function handOver(from: Hand, rank: Rank, to: Pile): number {
  const cards = from.toSet().and(CardSet.rank(rank));
  for (const card of cards) from.moveOpenly(card, to);
  from.revealNone(CardSet.rank(rank));
  return cards.size;
}

/** Draws a card, if there is one, and returns its rank. The rank that was asked for is shown. */
function fish(t: Table, asked: Rank): Rank | undefined {
  if (t.deck.size === 0) return undefined;
  const card = t.deck.top;
  if (rankOf(card) === asked) {
    t.deck.moveOpenly(card, t.hand);
    t.say('{You} draw{s} {card}, show{s} it and {go|goes} again.', t.turn, card);
  } else t.say('{You} draw{s} {card}.', t.turn, t.deck.deal(t.hand));
  return rankOf(card);
}

function layDownBook(t: Table, hand: Hand, rank: Rank): void {
  if (hand.count(CardSet.rank(rank)) < 4) return;
  handOver(hand, rank, t.books[hand.seat]);
  t.award(hand.seat, 1);
  t.say('{You} lay{s} down a book of {ranks}.', hand.seat, rank);
}

function refill(t: Table, hand: Hand): void {
  if (hand.size > 0) return;
  t.out[hand.seat] = t.deck.size === 0;
  if (t.out[hand.seat]) t.say('{You} {have|has} no cards left.', hand.seat);
  else t.say('{Your} hand is empty, so {you} draw{s} {card}.', hand.seat, t.deck.deal(hand));
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => t.leaders(),
  commands: {
    ask: {
      key: 'a',
      ignores: ['any'],
      arguments: [
        { takes: 'seat', allow: allowPlayer },
        { takes: 'rank', allow: allowRank },
      ],
      help: 'ask player P for rank R, which I hold',
      says: '{You} ask{s} {seat} for {ranks}.',
      run: ask,
    },
  },
};

/** By the number of cards that a player has of the rank asked for. */
const ANSWERS = [
  '{You} {have|has} none. Go fish!',
  '{You} hand{s} over a {rank}.',
  '{You} hand{s} over two {ranks}.',
  '{You} hand{s} over three {ranks}.',
];
