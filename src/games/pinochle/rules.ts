import {
  ACE,
  AUCTION_VARS,
  CardSet,
  JACK,
  KING,
  NO_TRUMPS,
  QUEEN,
  Ranking,
  SUITS,
  TRICK_PILES,
  TRICK_VARS,
  auction,
  cardsCommand,
  cardsText,
  defineTable,
  int,
  partnerOf,
  perSeat,
  rankOf,
  sameTeam,
  sets,
  startTricks,
  suitVar,
  teamName,
  tricks,
} from '../../authoring';
import type { Card, ReadonlyPile, Rules, Seat, Suit } from '../../authoring';
import { meldOf, meldedCards } from './melds';

const RANKS = [9, JACK, QUEEN, KING, 10, ACE];
export const BIDS = { min: 250, max: 1500, step: 10 };

export const table = defineTable({
  seats: 4,
  teams: 2,
  phases: ['bidding', 'naming', 'giving', 'returning', 'playing'],
  pack: { ranks: RANKS, decks: 2 },
  piles: { ...TRICK_PILES, shown: 'faceUp' },
  vars: { ...TRICK_VARS, ...AUCTION_VARS, trumps: suitVar(), meld: perSeat(0) },
  options: { target: int(1500, [10, 10_000], 'The score that wins.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const RANKINGS = [NO_TRUMPS, ...SUITS].map((trumps) => new Ranking({ ranks: RANKS, trumps }));
export const rankingAt = (t: Seen): Ranking => RANKINGS[t.vars.trumps - NO_TRUMPS];

// The auction, trumps, the exchange and the melds.

export const bidding = auction<Table>({
  phase: 'bidding',
  ...BIDS,
  help: 'promise N points for my side',
  won: (t) => (t.phase = 'naming'),
});

function nameTrumps(t: Table, suit: Suit): void {
  t.vars.trumps = suit;
  t.turn = partnerOf(t, t.turn);
  t.phase = 'giving';
}

function give(t: Table, cards: readonly Card[]): void {
  const partner = partnerOf(t, t.turn);
  for (const card of cards) t.hand.move(card, t.hands[partner]);
  t.tell(partner, () => `You get ${cardsText(cards)}.`);
  if (t.phase === 'giving') [t.turn, t.phase] = [partner, 'returning'];
  else startPlay(t);
}

function startPlay(t: Table): void {
  t.phase = 'playing';
  for (t.turn of t.seatsIn(t.vars.bidder)) showMeld(t);
  startTricks(t, t.vars.bidder);
}

function showMeld(t: Table): void {
  const points = (t.vars.meld[t.turn] = t.disclose(meldOf(t.hand, t.vars.trumps)));
  if (points === 0) return t.say('{You} {have|has} no meld.');
  for (const card of meldedCards(t.hand, t.vars.trumps)) t.hand.move(card, t.shown);
  t.say(() => `{You} meld{s} ${points}: {cards}.`, t.turn, t.shown);
  t.pause();
  t.shown.deal(t.hand, t.shown.size);
}

// The score. A side is named by either seat.

const COUNTERS = CardSet.where((card) => [ACE, 10, KING].includes(rankOf(card)));
export const pointsIn = (cards: ReadonlyPile): number => 10 * cards.count(COUNTERS);

export const sideMeld = (t: Seen, seat: Seat): number =>
  t.vars.meld[seat] + t.vars.meld[partnerOf(t, seat)];
const sideTricks = (t: Seen, seat: Seat): number =>
  t.vars.tricksWon[seat] + t.vars.tricksWon[partnerOf(t, seat)];

export function pointsTaken(t: Seen, seat: Seat): number {
  const hasLastTrick = t.vars.tricks === 12 && sameTeam(t, seat, t.vars.taker);
  return pointsIn(t.won[seat]) + pointsIn(t.won[partnerOf(t, seat)]) + 10 * +hasLastTrick;
}

/** What the bidders still need. */
export function shortfallOf(t: Seen): number {
  return t.vars.bid - sideMeld(t, t.vars.bidder) - pointsTaken(t, t.vars.bidder);
}

function scoreSide(t: Table, seat: Seat): void {
  const [meld, taken, { bid, bidder }] = [sideMeld(t, seat), pointsTaken(t, seat), t.vars];
  const hasTrick = sideTricks(t, seat) > 0;
  const total = hasTrick ? meld + taken : 0;
  const isShort = seat === bidder && total < bid;
  t.award(seat, isShort ? -bid : total);
  const sum = hasTrick ? `have ${meld} in melds and ${taken} in tricks` : 'took no trick';
  t.say(
    `${teamName(t, seat)} ${sum}, and ${isShort ? `lose the bid of ${bid}` : `score ${total}`}.`,
  );
}

function score(t: Table): void {
  scoreSide(t, t.vars.bidder);
  scoreSide(t, t.seatAfter(t.vars.bidder));
  t.endRound();
}

/** The bidders are asked first. */
function winners(t: Table): Seat[] | undefined {
  const winner = t.seatsIn(t.vars.bidder).find((seat) => t.scores[seat] >= t.options.target);
  return winner === undefined ? undefined : [winner];
}

export const rules: Rules<Table> = {
  deal: (t) => t.dealEach(12),
  winners,
  commands: {
    ...bidding.commands,
    trumps: {
      phase: 'naming',
      takes: 'suit',
      asks: 'Which suit is trumps (c, d, h or s)?',
      help: 'name the trump suit',
      says: '{You} name{s} {suit} as trumps.',
      run: nameTrumps,
    },
    give: cardsCommand({
      key: ['g', 'd', 'p'],
      phase: ['giving', 'returning'],
      takes: sets.any(4),
      secret: true,
      help: 'give four cards to my partner',
      says: '{You} give{s} {cards}.',
      run: give,
    }),
    play: {
      ...tricks({
        phase: 'playing',
        ranking: rankingAt,
        mustWin: true,
        claims: true,
        afterLast: score,
      }),
      key: ['d', 'p'],
    },
  },
};
