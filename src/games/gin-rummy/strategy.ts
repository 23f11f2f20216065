import { cardText, counted, deadwoodOf, meldingOf } from '../../authoring';
import type { Card, Policy, Strategy } from '../../authoring';
import { easy } from './easy';
import { hard } from './hard';
import { cardsText } from './narration';
import { isWorthTaking, minus, plus, soundDiscard, unseenBy, wouldMeld } from './prospects';
import { DEAD_CARDS, bestKnock, cheapestDiscard, hasBigGin } from './rules';
import type { Seen, Table } from './rules';

/** Keeps the cards that may yet meld, and knocks as soon as it can. */
const normal: Policy<Table> = (t, moves) => {
  const hand = t.hand.toSet();
  if (moves.can('knock')) return moves.of('knock', bestKnock(t));
  if (moves.can('discard')) {
    return moves.of('discard', soundDiscard(hand, t.vars.taken, unseenBy(t), t.vars.turns));
  }
  if (moves.can('hit') && isWorthTaking(hand, t.discard.top)) return moves.of('hit');
  return moves.of(moves.can('pick') ? 'pick' : 'pass');
};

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

function explain(t: Seen, command: string, card: Card): string | undefined {
  if (command === 'discard') return whyDiscard(t, card);
  if (command === 'knock') return whyKnock(t, card);
  return (command === 'hit' ? whyTake : whyLeave)(t, t.discard.top);
}

export const strategy: Strategy<Table> = { easy, normal, hard, explain };
