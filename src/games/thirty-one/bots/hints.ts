import { CardSet, JOKER, NO_SEAT, cardText, suitName, suitOf } from '../../../authoring';
import type { Card, Situation, Strategy } from '../../../authoring';
import { describeWorth, valueOf, worthAt, worthOfThree } from '../rules';
import type { Seen, Table } from '../rules';
import { worthWith } from './easy';

type Reason = string | undefined;

function without(cards: readonly Card[], gone: Card): Card[] {
  return cards.filter((card) => card !== gone);
}

/** Each way of keeping three of four cards, by worth and then by the lowest discard. */
function waysToKeep(t: Seen, four: readonly Card[]): Card[][] {
  const lowestFirst = [...four].sort((a, b) => valueOf(a) - valueOf(b));
  const ways = lowestFirst.map((card) => without(four, card));
  return ways.sort((x, y) => worthOfThree(t, y) - worthOfThree(t, x));
}

/** The cards that the deck may hold, as far as this seat knows. */
function mayBePicked(t: Seen, situation: Situation<Table>): Card[] {
  const held = t.seatsIn().flatMap((seat) => [...situation.mustHold(seat)]);
  const placed = CardSet.of(...t.hand, ...t.discard, ...held);
  return [...CardSet.where((card) => card !== JOKER && !placed.has(card))];
}

/** What three cards are worth on average after a pick and the best discard, to one decimal. */
function averageAfterPick(t: Seen, three: readonly Card[], picks: readonly Card[]): number {
  const worths = picks.map((card) => worthOfThree(t, waysToKeep(t, [...three, card])[0]));
  return Math.round((10 * worths.reduce((sum, worth) => sum + worth, 0)) / picks.length) / 10;
}

function whyGrowsMore(t: Seen, kept: Card[], better: Card[], picks: Card[]): Reason {
  if (t.vars.knocker !== NO_SEAT || t.deck.size < t.seatsIn().length) return undefined;
  const [ours, theirs] = [kept, better].map((three) => averageAfterPick(t, three, picks));
  return ours > theirs ? `after one more pick it averages ${ours} against ${theirs}` : undefined;
}

/** What the next player's takes and discards say for throwing one card and keeping the other. */
function whySuitIsSafer(situation: Situation<Table>, thrown: Card, other: Card): Reason {
  const { t, movesThisRound } = situation;
  const next = t.seatAfter(t.seat);
  if (suitOf(thrown) === suitOf(other)) return undefined;
  const held = [...situation.mustHold(next)].find((card) => suitOf(card) === suitOf(other));
  if (held !== undefined)
    return `it keeps ${cardText(other)} from the next player, who holds ${cardText(held)}`;
  const suits = movesThisRound()
    .filter(({ seat, command }) => seat === next && command === 'discard')
    .map(({ argument }) => suitOf(argument as Card));
  if (!suits.includes(suitOf(thrown)) || suits.includes(suitOf(other))) return undefined;
  return `the next player has thrown ${suitName(suitOf(thrown))}, but no ${suitName(suitOf(other))}`;
}

function whyIsSafer(t: Seen, thrown: Card, other: Card, situation: Situation<Table>): Reason {
  if (t.seatAfter(t.seat) === t.vars.knocker || other === t.vars.taken) return undefined;
  const bySuit = whySuitIsSafer(situation, thrown, other);
  if (bySuit !== undefined || valueOf(thrown) >= valueOf(other)) return bySuit;
  return `it offers the next player ${cardText(thrown)} rather than ${cardText(other)}`;
}

function describeTrade(t: Seen, kept: Card[], better: Card[], why: Reason): string {
  const trade = `gives up ${describeWorth(t, better)} for ${describeWorth(t, kept)}`;
  return why === undefined ? trade : `${trade}: ${why}`;
}

function whyDiscard(t: Seen, card: Card, situation: Situation<Table>): Reason {
  const four = [...t.hand];
  const [kept, [best]] = [without(four, card), waysToKeep(t, four)];
  if (worthOfThree(t, kept) === worthOfThree(t, best)) return `keeps ${describeWorth(t, kept)}`;
  const [other] = four.filter((each) => !best.includes(each));
  const isForced =
    other === t.vars.taken && worthOfThree(t, kept) === worthOfThree(t, waysToKeep(t, four)[1]);
  const why =
    whyGrowsMore(t, kept, best, mayBePicked(t, situation)) ??
    (isForced ? `${cardText(other)} cannot go back` : whyIsSafer(t, card, other, situation));
  return describeTrade(t, kept, best, why);
}

function whyHit(t: Seen, picks: Card[]): Reason {
  const [hand, offered] = [[...t.hand], t.discard.top];
  const [raised, worth] = [worthWith(t, offered), worthAt(t, t.seat)];
  if (raised >= worth) return raised > worth ? `raises your hand to ${raised}` : undefined;
  const ways = waysToKeep(t, [...hand, offered]).filter((three) => three.includes(offered));
  const kept = ways.find((three) => whyGrowsMore(t, three, hand, picks)) ?? ways[0];
  return describeTrade(t, kept, hand, whyGrowsMore(t, kept, hand, picks));
}

function whyPick(t: Seen): Reason {
  const raised = worthWith(t, t.discard.top);
  const isBetter = raised > worthAt(t, t.seat);
  return `the face-up card would ${isBetter ? `make only ${raised}` : 'not raise your hand'}`;
}

function whyKnock(t: Seen): Reason {
  const worth = describeWorth(t, [...t.hand]);
  return t.vars.knocker === NO_SEAT
    ? `${worth}, and the others get only one more turn`
    : `keeps ${worth}`;
}

export const explain: Strategy<Table>['explain'] = (t, command, card, situation) => {
  if (command === 'discard') return whyDiscard(t, card, situation);
  if (command === 'hit') return whyHit(t, mayBePicked(t, situation));
  return command === 'pick' ? whyPick(t) : whyKnock(t);
};
