import {
  ACE,
  CardSet,
  KING,
  SPADES,
  SUITS,
  cardOf,
  sameTeam,
  simplePlay,
} from '../../../authoring';
import type { Card, Policy, ReadonlyPile, Seat, Strategy } from '../../../authoring';
import {
  BAG_LIMIT,
  BAG_PENALTY,
  JOKERS,
  TRICKS,
  contractOf,
  isOnNil,
  rankingAt,
  shortfallOf,
  sidesAt,
} from '../rules';
import type { Seen, Table } from '../rules';
import { explain } from './hints';

const SURE_WINNERS = CardSet.rank(ACE).or(CardSet.of(...JOKERS));
/** More than any difference in height. */
const TRUMP = 100;
const SEATS = [0, 1, 2, 3];

function countWinners(hand: ReadonlyPile): number {
  const length = (suit: number): number => hand.count(CardSet.suit(suit));
  const kings = SUITS.filter((suit) => hand.has(cardOf(KING, suit)) && length(suit) > 1);
  return hand.count(SURE_WINNERS) + kings.length + Math.max(0, length(SPADES) - 3);
}

/** The blind bidder gives its highest cards, and gets its partner's lowest. */
function cardToGive(t: Seen, cards: CardSet): Card {
  const ranking = rankingAt(t);
  const height = (card: Card): number =>
    ranking.heightOf(card) + (ranking.isTrump(card) ? TRUMP : 0);
  return cards.best((card) => (t.vars.blind[t.seat] ? height(card) : -height(card)));
}

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'playing')
    return moves.of('play', simplePlay(t, rankingAt(t), moves.cards('play')));
  if (t.phase === 'blind') return moves.of('look');
  if (t.phase === 'swapping') return moves.of('give', cardToGive(t, moves.cards('give')));
  const most = TRICKS - contractOf(t, t.seat);
  return moves.of('bid', Math.min(most, Math.max(1, countWinners(t.hand))));
};

/** Each bag at its share of a penalty, against those of the other sides. */
function leadInBags(t: Table, seat: Seat): number {
  const { bags } = t.lasting;
  const others = sidesAt(t).filter((side) => !sameTeam(t, side, seat));
  const lead = others.reduce((sum, side) => sum + bags[side], 0) / others.length - bags[seat];
  return t.options.bags ? (lead * BAG_PENALTY) / BAG_LIMIT : 0;
}

/** Those of one side, or of all the others, that have taken no trick and are not winning this one. */
function safeNils(t: Seen, areOurs: boolean): number {
  const isSafe = (seat: Seat): boolean =>
    isOnNil(t, seat) && (t.trick.size === 0 || t.vars.taker !== seat);
  return SEATS.filter((seat) => isSafe(seat) && sameTeam(t, seat, t.seat) === areOurs).length;
}

export const strategy: Strategy<Table> = {
  easy,
  features: {
    winners: (t) => (t.phase === 'bidding' ? countWinners(t.hand) : 0),
    ourNils: (t) => safeNils(t, true),
    theirNils: (t) => safeNils(t, false),
    ourNeed: (t) => shortfallOf(t, t.seat),
    theirNeed: (t) => shortfallOf(t, t.seatAfter(t.seat)),
  },
  explain,
  review: { carriedOver: leadInBags },
};
