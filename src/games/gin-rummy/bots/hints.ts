import { cardText, counted, deadwoodOf, meldingOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { cardsText } from '../narration';
import { cheapestDiscard, hasBigGin } from '../scoring';
import { DEAD_CARDS } from '../table';
import type { Seen } from '../table';
import { isWorthTaking, minus, plus, unseenBy, wouldMeld } from './heuristics';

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

function whyDiscard(t: Seen, card: Card): string {
  if (t.deck.size <= DEAD_CARDS) return 'makes the round void';
  const kept = minus(t.hand.toSet(), card);
  const leaves = `leaves ${deadwoodOf(kept)} deadwood`;
  if (deadwoodOf(kept) <= t.options.knock) return `${leaves}, and waits for gin or an undercut`;
  const outs = [...unseenBy(t)].filter((each) => isWorthTaking(kept, each)).length;
  return outs > 0 ? `${leaves}, and ${counted(outs, 'unseen card')} would meld` : leaves;
}

function whyKnock(t: Seen, card: Card): string {
  if (hasBigGin(t)) return 'big gin';
  const deadwood = deadwoodOf(t.hand, card);
  return deadwood === 0 ? 'gin' : `ends the round with ${deadwood} deadwood`;
}

export function explain(t: Seen, command: string, card: Card): string | undefined {
  if (command === 'discard') return whyDiscard(t, card);
  if (command === 'knock') return whyKnock(t, card);
  return (command === 'hit' ? whyTake : whyLeave)(t, t.discard.top);
}
