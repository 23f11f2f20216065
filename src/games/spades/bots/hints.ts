import {
  ACE,
  CardCounter,
  CardSet,
  KING,
  counted,
  listOf,
  partnerOf,
  reasonToPlay,
  sameTeam,
  suitName,
} from '../../../authoring';
import type { Card, Strategy } from '../../../authoring';
import {
  JOKERS,
  NIL,
  TRICKS,
  deficitOf,
  isOnNil,
  pack,
  rankingAt,
  shortfallOf,
  sidesAt,
} from '../rules';
import type { Seen, Table } from '../rules';

type Reason = string | undefined;

function whyBid(t: Seen, bid: number): Reason {
  const { hand } = t;
  const [, spades] = rankingAt(t).arrange(hand);
  if (bid === NIL) {
    const highest = spades.at(-1);
    if (highest === undefined) return 'nil, with no spade that could be forced to win';
    return `nil, with ${counted(spades.length, 'spade')} and none above ${pack.text(highest)}`;
  }
  const counts = {
    ace: hand.count(CardSet.rank(ACE)),
    king: hand.count(CardSet.rank(KING)),
    spade: spades.length,
  };
  const holdings = Object.entries(counts).map(([name, count]) =>
    count > 0 ? counted(count, name) : `no ${name}`,
  );
  const jokers = spades.filter((card) => JOKERS.includes(card)).map(pack.text);
  return `you hold ${listOf(holdings)}${jokers.length > 0 ? `, counting ${listOf(jokers)}` : ''}`;
}

function whyGive(t: Seen, counter: CardCounter, card: Card): Reason {
  const suit = counter.ranking.suitOf(card);
  const [lower, length] = [counter.guards(card), counter.length(suit)];
  if (length === 1) return `leaves you with no ${suitName(suit)}`;
  if (!t.vars.blind[t.seat])
    return lower === 0
      ? `is the lowest of your ${suitName(suit)}, for your partner's nil`
      : undefined;
  return lower === length - 1
    ? `is the highest of your ${suitName(suit)}, for your nil`
    : undefined;
}

function whyDuck(counter: CardCounter, card: Card, purpose: string): Reason {
  if (!counter.wins(card)) return `loses to ${pack.text(counter.best)}, ${purpose}`;
  if (!counter.isLeading || counter.above(card) === 0) return undefined;
  const suit = counter.ranking.suitOf(card);
  return `beats ${counter.below(card)} of the ${counter.outstanding(suit)} unseen ${suitName(suit)}, ${purpose}`;
}

/** For a card that takes the lead in a trick, on a nil. The playouts say what that is for. */
function whatRisk(counter: CardCounter, card: Card): Reason {
  const isTrump = counter.ranking.isTrump(card);
  if (counter.isLast || (isTrump && counter.above(card) === 0)) return 'gives up the nil';
  return counter.above(card) === 0 ? 'gives up the nil, unless it is trumped' : 'risks the nil';
}

function whyCover(t: Seen, counter: CardCounter, card: Card): Reason {
  const suit = counter.ranking.suitOf(card);
  if (counter.isLeading && counter.chanceOfVoid(partnerOf(t, t.seat), suit) === 1)
    return `lets your partner, who has no ${suitName(suit)}, throw a card that could spoil the nil`;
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
  const ours = shortfallOf(t, t.seat);
  const needed = ours > left ? 0 : ours;
  const isSure = (card: Card): boolean =>
    counter.ranking.isTrump(card) && counter.above(card) === 0 && counter.wins(card);
  const others = sidesAt(t).filter((side) => !sameTeam(t, side, t.seat));
  const open = others.map((side) => shortfallOf(t, side)).filter((short) => short <= left);
  const theirs = open.reduce((sum, short) => sum + short, 0);
  const canSet = theirs > 0 && left - needed - theirs <= SPARE_TO_ATTACK;
  return t.options.bags && needed <= [...t.hand].filter(isSure).length && !canSet;
}

function whyForAim(t: Seen, counter: CardCounter, card: Card): Reason {
  if (!counter.wins(card) && isOnNil(t, t.vars.taker))
    return `leaves the opponent who bid nil winning with ${pack.text(counter.best)}`;
  return wantsNoTrick(t, counter) ? whyDuck(counter, card, 'to avoid a bag') : undefined;
}

/** States only what is certain from this seat. */
export const explain: Strategy<Table>['explain'] = (t, command, argument) => {
  if (command === 'bid') return whyBid(t, argument);
  if (command === 'blind') return `you are ${deficitOf(t, t.seat)} behind, and it plays for 200`;
  if (command === 'look') return 'leaves every other bid open';
  const counter = new CardCounter().read(t, rankingAt(t));
  if (command === 'give') return whyGive(t, counter, argument);
  if (isOnNil(t, t.seat))
    return whyDuck(counter, argument, 'for your nil') ?? whatRisk(counter, argument);
  if (isOnNil(t, partnerOf(t, t.seat))) return whyCover(t, counter, argument);
  return whyForAim(t, counter, argument) ?? reasonToPlay(counter, argument);
};
