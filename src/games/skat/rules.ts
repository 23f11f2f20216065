import {
  ACE,
  JACK,
  KING,
  NO_CARD,
  NO_SEAT,
  NO_SUIT,
  QUEEN,
  Ranking,
  SUITS,
  TRICK_PILES,
  TRICK_VARS,
  awardSide,
  card,
  cardVar,
  cardsCommand,
  defineTable,
  int,
  oneOf,
  perSeat,
  rankOf,
  seatVar,
  sets,
  startTricks,
  suitVar,
  tricks,
} from '../../authoring';
import type { Card, Choice, Rules, Seat } from '../../authoring';
import { resultLines } from './result';
import type { Reckoning } from './result';

const RANKS = [7, 8, 9, QUEEN, KING, 10, ACE];
const NULL_RANKS = [7, 8, 9, 10, JACK, QUEEN, KING, ACE];
export const JACKS = ['JD', 'JH', 'JS', 'JC'].map((text) => card(text));

export const table = defineTable({
  seats: 3,
  phases: ['bidding', 'answering', 'taking', 'discarding', 'declaring', 'playing'],
  pack: { ranks: NULL_RANKS },
  piles: { ...TRICK_PILES, skat: 'faceDown' },
  vars: {
    ...TRICK_VARS,
    // The highest bid so far. The `bidder` names numbers, and the `listener` answers.
    bid: 0,
    bidder: seatVar(),
    listener: seatVar(),
    declarer: seatVar(),
    isHand: true,
    trumps: suitVar(),
    isNull: false,
    announced: 0,
    // The highest trump that each seat has played, from which the matadors are counted.
    topTrump: perSeat(cardVar()),
  },
  options: {
    deals: int(12, [1, 120], 'The deals in a game.'),
    scoring: oneOf(
      ['plain', 'tournament'],
      'With tournament, 50 more is won or lost, and defenders who win get 40.',
    ),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

// The games, and what they are worth. A suit game has its suit's number.

export const GAMES = ['clubs', 'diamonds', 'hearts', 'spades', 'grand', 'null'];
export const BASES = [12, 9, 10, 11, 24];
const [GRAND, NULL] = [4, 5];
const ANNOUNCEMENTS = ['plain', 'schneider', 'schwarz', 'ouvert'];
export const [PLAIN, SCHNEIDER, SCHWARZ, OUVERT] = ANNOUNCEMENTS.keys();

export const RANKINGS = [
  ...SUITS.map((trumps) => new Ranking({ ranks: RANKS, trumps, topTrumps: JACKS })),
  new Ranking({ ranks: RANKS, topTrumps: JACKS }),
  new Ranking({ ranks: NULL_RANKS }),
];

/** Until one is declared it is a grand, in which the cards rank as a bidder thinks of them. */
export function gameOf({ vars: { trumps, isNull } }: Seen): number {
  if (isNull) return NULL;
  return trumps === NO_SUIT ? GRAND : trumps;
}

export const rankingAt = (t: Seen): Ranking => RANKINGS[gameOf(t)];

function nullValue(isHand: boolean, announced: number): number {
  return (announced === OUVERT ? [46, 59] : [23, 35])[Number(isHand)];
}

const multiples = (base: number, game: number): number[] =>
  Array.from({ length: game === GRAND ? 10 : 17 }, (_, i) => base * (i + 2));
const NULLS = [PLAIN, OUVERT].flatMap((level) => [nullValue(false, level), nullValue(true, level)]);
const BIDS = new Set([...BASES.flatMap(multiples), ...NULLS].sort((a, b) => a - b));
const [LOWEST_BID, HIGHEST_BID] = [Math.min(...BIDS), Math.max(...BIDS)];

export function bidAbove(number: number): number {
  let bid = number + 1;
  while (bid < HIGHEST_BID && !BIDS.has(bid)) bid++;
  return bid;
}

const nextBid = (t: Seen): number => bidAbove(t.vars.bid);

// The auction.

function deal(t: Table): void {
  t.dealEach(10);
  t.deck.moveAll(t.skat);
  t.vars.listener = t.turn;
  t.turn = t.vars.bidder = t.seatAfter(t.turn);
}

/** Forehand, once both the others have passed without a bid. */
export const isAlone = (t: Seen): boolean => t.vars.bidder === t.vars.listener;

function allowBid(t: Table, bids: Choice<Table>): void {
  if (isAlone(t))
    bids.between(LOWEST_BID, LOWEST_BID, 'With nobody left to outbid, bid 18 or pass.');
  bids.between(t.vars.bid + 1, HIGHEST_BID, () => `Bid more than ${t.vars.bid}, or pass.`);
  bids.where(
    (bid) => BIDS.has(bid),
    (_, bid) => `No game is worth {n}. The next bid is ${bidAbove(bid)}.`,
  );
}

function bid(t: Table, number: number): void {
  t.vars.bid = number;
  if (isAlone(t)) return winAuction(t, t.turn);
  t.turn = t.vars.listener;
  t.phase = 'answering';
}

function askBidder(t: Table): void {
  t.turn = t.vars.bidder;
  t.phase = 'bidding';
}

function pass(t: Table): void {
  const { vars } = t;
  if (isAlone(t)) {
    t.say('Nobody has bid, so nobody scores.');
    return t.endRound();
  }
  const rearhand = t.dealer.seat;
  const left = t.turn === vars.bidder ? vars.listener : vars.bidder;
  if (vars.bidder === rearhand && vars.bid > 0) return winAuction(t, left);
  vars.listener = left;
  vars.bidder = vars.bidder === rearhand ? left : rearhand;
  askBidder(t);
}

function winAuction(t: Table, seat: Seat): void {
  t.turn = t.vars.declarer = seat;
  t.say('{You} {are|is} the declarer, at {n}, and play{s} alone.', seat, t.vars.bid);
  t.phase = 'taking';
}

// The skat, and the declaration.

function take(t: Table): void {
  t.vars.isHand = false;
  t.skat.turnUp(t.turn);
  t.say('{You} take{s} the skat: {cards}.', t.turn, t.skat);
  t.skat.moveAll(t.hand);
  t.phase = 'discarding';
}

function discard(t: Table, cards: readonly Card[]): void {
  for (const each of cards) t.hand.move(each, t.skat);
  t.phase = 'declaring';
}

function allowAnnouncement(t: Table, levels: Choice<Table>, game: number): void {
  const { isHand, bid } = t.vars;
  if (game !== NULL) {
    return levels.where(
      (level) => isHand || level === PLAIN,
      'That can be announced only in a Hand game, without taking the skat.',
    );
  }
  levels.where((level) => level === PLAIN || level === OUVERT, 'Only ouvert may follow null.');
  levels.where(
    (level) => nullValue(isHand, level) >= bid,
    (_, level) => `That null is worth ${nullValue(isHand, level)}, less than your bid of ${bid}.`,
  );
}

function declare(t: Table, game: number, announced: number): void {
  t.vars.trumps = game < GRAND ? game : NO_SUIT;
  t.vars.isNull = game === NULL;
  t.vars.announced = announced;
  t.say(() => `{You} declare{s} ${contractOf(t)}.`);
  if (announced === OUVERT) t.hand.turnUp();
  t.phase = 'playing';
  startTricks(t, t.seatAfter(t.dealer.seat));
}

/** "hearts", "grand Hand schneider" */
export function contractOf(t: Seen): string {
  const { isHand, announced } = t.vars;
  const words = [GAMES[gameOf(t)], isHand && 'Hand', announced > PLAIN && ANNOUNCEMENTS[announced]];
  return words.filter(Boolean).join(' ');
}

// The play.

const toTrick = tricks<Table>({
  phase: 'playing',
  ranking: rankingAt,
  claims: true,
  afterTrick: (t) => void (t.vars.isNull && t.turn === t.vars.declarer && score(t)),
  afterLast: score,
});

function play(t: Table, played: Card): void {
  t.vars.topTrump[t.turn] = higherTrump(t, t.vars.topTrump[t.turn], played);
  toTrick.run(t, played);
}

function higherTrump(t: Seen, best: Card, other: Card): Card {
  const ranking = rankingAt(t);
  const isHigher = best === NO_CARD || ranking.beats(other, best);
  return other !== NO_CARD && ranking.isTrump(other) && isHigher ? other : best;
}

// The score.

const CARD_POINTS: Record<number, number> = { [ACE]: 11, 10: 10, [KING]: 4, [QUEEN]: 3, [JACK]: 2 };
export const pointsOf = (each: Card): number => CARD_POINTS[rankOf(each)] ?? 0;

/** The run of top trumps that the declarer held or, as a negative number, lacked. */
function matadorsOf(t: Seen): number {
  const { declarer, topTrump } = t.vars;
  const ranking = rankingAt(t);
  const trumpsAbove = (cards: Card[]): number => {
    const best = cards.reduce((a, b) => higherTrump(t, a, b), NO_CARD);
    return (best === NO_CARD ? ranking.cardsOf(ranking.trumps) : ranking.above(best)).size;
  };
  return (
    trumpsAbove(topTrump.toSpliced(declarer, 1)) - trumpsAbove([topTrump[declarer], ...t.skat])
  );
}

/** Once the play is over. */
export function reckon(t: Seen): Reckoning {
  const { declarer, tricksWon, isNull, isHand, announced, bid } = t.vars;
  const [taken, won] = [t.won[declarer].sum(pointsOf) + t.skat.sum(pointsOf), tricksWon[declarer]];
  const levels = isNull ? [] : levelsOf(t, taken, won);
  const base = isNull ? nullValue(isHand, announced) : BASES[gameOf(t)];
  const value = isNull ? base : base * levels.reduce((sum, [, count]) => sum + count, 0);
  const isMade = isNull ? won === 0 : ([taken >= 61, taken >= 90][announced] ?? won === 10);
  const lost = Math.max(value, base * Math.ceil(bid / base));
  return { taken, levels, base, value, isMade, points: isMade && value >= bid ? value : -2 * lost };
}

function levelsOf(t: Seen, taken: number, won: number): Reckoning['levels'] {
  const { isHand, announced } = t.vars;
  const matadors = matadorsOf(t);
  const levels = {
    [matadors > 0 ? 'with' : 'without']: Math.abs(matadors),
    game: 1,
    Hand: +isHand,
    schneider: +(taken <= 30 || taken >= 90 || announced >= SCHNEIDER),
    'schneider announced': +(announced >= SCHNEIDER),
    schwarz: +(won === 0 || won === 10 || announced >= SCHWARZ),
    'schwarz announced': +(announced >= SCHWARZ),
    ouvert: +(announced === OUVERT),
  };
  return Object.entries(levels).filter(([, count]) => count > 0);
}

function score(t: Table): void {
  const { declarer } = t.vars;
  const reckoning = reckon(t);
  t.skat.turnUp();
  t.award(declarer, reckoning.points);
  if (t.options.scoring === 'tournament') {
    t.award(declarer, 50 * Math.sign(reckoning.points));
    if (reckoning.points < 0) awardSide(t, t.seatAfter(declarer), 40);
  }
  t.say('The skat held {cards}.', declarer, t.skat);
  t.say(() => resultLines(t, GAMES[gameOf(t)], contractOf(t), reckoning).join('\n'), declarer);
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  sides: {
    declarer: (t, seat) => seat === t.vars.declarer,
    defence: (t) => t.vars.declarer !== NO_SEAT,
  },
  winners: (t) => (t.round >= t.options.deals ? t.leaders() : undefined),
  commands: {
    bid: {
      key: 'b',
      phase: 'bidding',
      takes: { min: LOWEST_BID, max: HIGHEST_BID },
      suggest: nextBid,
      named: { next: nextBid },
      help: 'promise a game worth N (b alone makes the next bid)',
      says: '{You} bid{s} {n}.',
      allow: allowBid,
      run: bid,
    },
    yes: {
      key: 'y',
      phase: 'answering',
      help: 'match the bid, and stay in',
      says: '{You} say{s} yes.',
      run: askBidder,
    },
    pass: {
      key: ['p', 'n'],
      phase: ['bidding', 'answering'],
      help: 'leave the auction',
      says: '{You} pass{es}.',
      run: pass,
    },
    take: {
      key: 't',
      phase: 'taking',
      ignores: ['the', 'skat'],
      help: 'take the skat into my hand',
      run: take,
    },
    discard: cardsCommand({
      key: 'd',
      phase: 'discarding',
      takes: sets.any(2),
      secret: true,
      help: 'put two cards in the skat, where they count for me',
      says: '{You} discard{s} {cards}.',
      run: discard,
    }),
    declare: {
      key: 'g',
      phase: ['taking', 'declaring'],
      ignores: ['hand'],
      arguments: [
        { takes: GAMES },
        { takes: ANNOUNCEMENTS, optional: true, suggest: () => PLAIN, allow: allowAnnouncement },
      ],
      help: 'name the game, and announce any more',
      run: declare,
    },
    play: { ...toTrick, key: ['d', 'p'], run: play },
  },
};
