// Goofspiel: everyone chooses at once, from a short deck.
import { CardSet, RANKS, SPADES, defineGame, defineTable, int, rankOf } from 'cardtable';
import type { Card, Pile, Suit } from 'cardtable';

const table = defineTable({
  seats: [2, 3],
  pack: (options) => ({ ranks: RANKS.slice(0, options.cards) }),
  piles: { prize: 'faceUp', bid: 'faceUp each', spent: 'faceUp' },
  options: { cards: int(9, [3, 13], 'The number of cards in each suit.') },
});
type Table = typeof table.type;

/** Seats 0 to 2 get clubs, diamonds and hearts. The spades stay in the deck, as prizes. */
function deal(t: Table): void {
  for (let suit = 0; suit < SPADES; suit++) takeSuit(t, suit, t.hands[suit] ?? t.spent);
  t.deck.deal(t.prize);
}

function takeSuit(t: Table, suit: Suit, to: Pile): void {
  for (const card of t.deck.toSet().and(CardSet.suit(suit))) {
    t.deck.move(card, to);
    to.reveal(card); // Everyone knows who has which suit, and so must the opponents.
  }
}

/** Runs for each seat in turn, but only once every bid is in. */
function bid(t: Table, card: Card): void {
  t.hand.move(card, t.bid[t.turn]);
}

function compareBids(t: Table): void {
  const bids = t.bid.map((pile) => rankOf(pile.top));
  const best = Math.max(...bids);
  t.pause();
  if (bids.indexOf(best) === bids.lastIndexOf(best)) awardPrize(t, bids.indexOf(best));
  else t.say('A tie: the prize stays on the table.');
  for (const pile of t.bid) pile.moveAll(t.spent);
  if (t.deck.size > 0) t.deck.deal(t.prize);
  else t.endRound();
}

function awardPrize(t: Table, winner: number): void {
  const points = t.prize.sum(rankOf);
  t.say('{You} win{s} {n:point}.', winner, points);
  t.award(winner, points);
  t.prize.moveAll(t.spent);
}

export default defineGame(table, {
  id: 'sealed-bids',
  title: 'Sealed Bids',
  summary: 'Bid for each prize without seeing the other bids.',
  deal,
  commands: {
    bid: { key: 'b', takes: 'card', help: 'bid card C', says: '{You} bid{s} {card}.', run: bid },
  },
  simultaneous: { play: compareBids },
  winners: (t) => t.leaders(),
  display: {
    middle: (t) => [
      { label: 'To come', cards: t.deck, style: 'stack' },
      { label: 'Prize', cards: t.prize, note: `worth ${t.prize.sum(rankOf)}` },
    ],
  },
  instructions: `
Each player holds one suit. The spades are prizes, and are turned up one by one.
A card is worth its rank: ace 1, jack 11, queen 12, king 13.

Everyone bids one card for the prize, unseen. The highest bid wins it, and all
the bids are spent. After a tie the prize stays, and the next is added to it.

When the hands are empty, whoever has won most wins the game.
`,
});
