import { SPADES, cardText, counted, reasonToPlay, suitName, suitOf } from '../../../authoring';
import { ACE, CardSet, KING, highRankOf, listOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { NIL } from '../table';
import type { Seen } from '../table';
import { Position } from './position';

type Reason = string | undefined;

function whyBid({ hand }: Seen, bid: number): Reason {
  const spades = [...hand].filter((card) => suitOf(card) === SPADES);
  if (bid === NIL) {
    const highest = spades.sort((a, b) => highRankOf(b) - highRankOf(a))[0];
    if (highest === undefined) return 'nil, with no spade that could be forced to win';
    return `nil, with ${counted(spades.length, 'spade')} and none above ${cardText(highest)}`;
  }
  const holdings = [
    counted(hand.count(CardSet.rank(ACE)), 'ace'),
    counted(hand.count(CardSet.rank(KING)), 'king'),
    counted(spades.length, 'spade'),
  ];
  return `you hold ${listOf(holdings)}`;
}

function whyDuck({ counter }: Position, card: Card, purpose: string): Reason {
  if (!counter.wins(card)) return `loses to ${cardText(counter.best)}, ${purpose}`;
  if (!counter.isLeading || counter.above(card) === 0) return undefined;
  const suit = suitOf(card);
  return `beats ${counter.below(card)} of the ${counter.outstanding(suit)} unseen ${suitName(suit)}, ${purpose}`;
}

function whyCover({ counter, nilSeat, nilIsWinning }: Position, card: Card): Reason {
  if (nilIsWinning)
    return counter.wins(card) ? 'overtakes your partner, to save the nil' : undefined;
  if (!counter.isToCome(nilSeat)) return undefined;
  const isCover =
    counter.wins(card) && (counter.below(card) > counter.above(card) || !counter.isLeading);
  return isCover
    ? "raises the trick, so that your partner's nil has more room under it"
    : undefined;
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
export function explain(t: Seen, command: string, argument: number): Reason {
  if (command === 'bid') return whyBid(t, argument);
  const p = new Position().read(t);
  const reason = whyForAim(p, argument);
  return reason ?? (p.aim === 'nil' ? undefined : reasonToPlay(p.counter, argument));
}
