import {
  ACE,
  CardCounter,
  CardSet,
  KING,
  SPADES,
  cardText,
  counted,
  highRankOf,
  listOf,
  partnerOf,
  reasonToPlay,
  suitName,
  suitOf,
} from '../../../authoring';
import type { Card, Strategy } from '../../../authoring';
import { NIL, RANKING, TRICKS, isOnNil, shortfallOf } from '../rules';
import type { Seen, Table } from '../rules';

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

function whyDuck(counter: CardCounter, card: Card, purpose: string): Reason {
  if (!counter.wins(card)) return `loses to ${cardText(counter.best)}, ${purpose}`;
  if (!counter.isLeading || counter.above(card) === 0) return undefined;
  const suit = suitOf(card);
  return `beats ${counter.below(card)} of the ${counter.outstanding(suit)} unseen ${suitName(suit)}, ${purpose}`;
}

function whyCover(t: Seen, counter: CardCounter, card: Card): Reason {
  if (!counter.wins(card)) return undefined;
  if (counter.partnerIsWinning) return 'overtakes your partner, to save the nil';
  if (!counter.isToCome(partnerOf(t, t.seat))) return undefined;
  if (!counter.isLeading) return "raises the trick, to cover your partner's nil";
  const isHigh = counter.below(card) > counter.above(card);
  return isHigh ? "beats most of its suit, to cover your partner's nil" : undefined;
}

/** With no more tricks than this to spare, the other side's contract is worth attacking. */
const SPARE_TO_ATTACK = 2;

/** Whether a trick would only be a bag: the top spades will make the contract, and none can be set. */
function wantsNoTrick(t: Seen, counter: CardCounter): boolean {
  const left = TRICKS - t.vars.tricks;
  const [ours, theirs] = [t.seat, t.seatAfter(t.seat)].map((seat) => shortfallOf(t, seat));
  const needed = ours > left ? 0 : ours;
  const isSure = (card: Card): boolean =>
    suitOf(card) === SPADES && counter.above(card) === 0 && counter.wins(card);
  const canSet = theirs > 0 && theirs <= left && left - needed - theirs <= SPARE_TO_ATTACK;
  return t.options.bags && needed <= [...t.hand].filter(isSure).length && !canSet;
}

function whyForAim(t: Seen, counter: CardCounter, card: Card): Reason {
  if (isOnNil(t, partnerOf(t, t.seat))) return whyCover(t, counter, card);
  if (!counter.wins(card) && isOnNil(t, t.vars.taker))
    return `leaves the opponent who bid nil winning with ${cardText(counter.best)}`;
  return wantsNoTrick(t, counter) ? whyDuck(counter, card, 'to avoid a bag') : undefined;
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, argument) => {
  if (command === 'bid') return whyBid(t, argument);
  const counter = new CardCounter().read(t, RANKING);
  if (isOnNil(t, t.seat)) return whyDuck(counter, argument, 'for your nil');
  return whyForAim(t, counter, argument) ?? reasonToPlay(counter, argument);
};
