import { cardText, cardsText, counted, deadwoodOf, meldingOf, pipsOf } from '../../../authoring';
import type { Card, CardSet, Situation, Strategy } from '../../../authoring';
import { DEAD_CARDS, TURN_LIMIT, cheapestDiscard, hasBigGin, knockLimit } from '../rules';
import type { Seen, Table } from '../rules';
import { minus, plus, unseenBy, wouldMeld } from './rules-of-thumb';

function whyTake(t: Seen, card: Card): string | undefined {
  const eleven = plus(t.hand.toSet(), card);
  const meld = meldingOf(eleven).melds.find((cards) => cards.includes(card));
  if (meld !== undefined) return `makes ${cardsText(meld)}`;
  const after = deadwoodOf(eleven, cheapestDiscard(eleven, card));
  return after < deadwoodOf(t.hand) ? `can lower your deadwood to ${after}` : undefined;
}

function whyLeave(t: Seen, card: Card): string | undefined {
  return wouldMeld(t.hand.toSet(), card) ? undefined : `${cardText(card)} makes no meld`;
}

/** How many cards would go into a meld with these ten, of those whose place is not known. */
function countOuts(t: Seen, kept: CardSet, situation: Situation<Table>): number {
  const theirs = situation.mustHold(t.seatAfter(t.seat));
  const melds = (card: Card): boolean =>
    deadwoodOf(plus(kept, card)) < deadwoodOf(kept) + pipsOf(card);
  return [...unseenBy(t)].filter((card) => !theirs.has(card) && melds(card)).length;
}

function whyDiscard(t: Seen, card: Card, situation: Situation<Table>): string {
  if (t.deck.size <= DEAD_CARDS || t.vars.turns + 1 >= TURN_LIMIT) return 'makes the round void';
  const kept = minus(t.hand.toSet(), card);
  const deadwood = deadwoodOf(kept);
  const leaves = `leaves ${deadwood} deadwood`;
  if (deadwood === 0) return leaves;
  if (deadwood <= knockLimit(t)) return `${leaves}, and waits for gin or an undercut`;
  const outs = countOuts(t, kept, situation);
  return outs > 0 ? `${leaves}, and ${counted(outs, 'unseen card')} would meld` : leaves;
}

function whyKnock(t: Seen, card: Card): string {
  if (hasBigGin(t)) return 'big gin';
  const deadwood = deadwoodOf(t.hand, card);
  return deadwood === 0 ? 'gin' : `ends the round with ${deadwood} deadwood`;
}

export const explain: Strategy<Table>['explain'] = (t, command, card, situation) => {
  if (command === 'discard') return whyDiscard(t, card, situation);
  if (command === 'knock') return whyKnock(t, card);
  return (command === 'hit' ? whyTake : whyLeave)(t, t.discard.top);
};
