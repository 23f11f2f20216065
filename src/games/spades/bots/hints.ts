import {
  ACE,
  CardSet,
  KING,
  SPADES,
  cardText,
  counted,
  highRankOf,
  listOf,
  reasonToPlay,
  suitName,
  suitOf,
} from '../../../authoring';
import type { Card, Strategy } from '../../../authoring';
import { NIL } from '../rules';
import type { Seen, Table } from '../rules';
import { Position } from './normal';

type Reason = string | undefined;

function whyBid({ hand }: Seen, bid: number): Reason {
  const spades = [...hand].filter((card) => suitOf(card) === SPADES);
  if (bid === NIL) {
    const highest = spades.sort((a, b) => highRankOf(b) - highRankOf(a))[0];
    if (highest === undefined) return 'nil, with no spade that could be forced to win';
    return `nil, with ${counted(spades.length, 'spade')} and none above ${cardText(highest)}`;
  }
  const counts = {
    ace: hand.count(CardSet.rank(ACE)),
    king: hand.count(CardSet.rank(KING)),
    spade: spades.length,
  };
  const holdings = Object.entries(counts).map(([name, count]) =>
    count > 0 ? counted(count, name) : `no ${name}`,
  );
  return `you hold ${listOf(holdings)}`;
}

function whyDuck({ counter }: Position, card: Card, purpose: string): Reason {
  if (!counter.wins(card)) return `loses to ${cardText(counter.best)}, ${purpose}`;
  if (!counter.isLeading || counter.above(card) === 0) return undefined;
  const suit = suitOf(card);
  return `beats ${counter.below(card)} of the ${counter.outstanding(suit)} unseen ${suitName(suit)}, ${purpose}`;
}

function whyCover({ counter, nilSeat, nilIsWinning }: Position, card: Card): Reason {
  if (!counter.wins(card)) return undefined;
  if (nilIsWinning) return 'overtakes your partner, to save the nil';
  if (!counter.isToCome(nilSeat)) return undefined;
  if (!counter.isLeading) return "raises the trick, to cover your partner's nil";
  const isHigh = counter.below(card) > counter.above(card);
  return isHigh ? "beats most of its suit, to cover your partner's nil" : undefined;
}

function whyForAim(p: Position, card: Card): Reason {
  if (p.aim === 'nil') return whyDuck(p, card, 'for your nil');
  if (p.aim === 'no bags') return whyDuck(p, card, 'to avoid a bag');
  if (p.aim === 'cover') return whyCover(p, card);
  const staysUnder = p.aim === 'break nil' && p.nilIsWinning && !p.counter.wins(card);
  return staysUnder
    ? `leaves the opponent who bid nil winning with ${cardText(p.counter.best)}`
    : undefined;
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, argument) => {
  if (command === 'bid') return whyBid(t, argument);
  const p = new Position().read(t);
  const reason = whyForAim(p, argument);
  return reason ?? (p.aim === 'nil' ? undefined : reasonToPlay(p.counter, argument));
};
