import { NO_SEAT, cardText, cardsText, deadwoodOf, meldingOf } from '../../authoring';
import type { Card, Display, Melding, ReadonlyPile, Seat, Spot } from '../../authoring';
import {
  DEAD_CARDS,
  bestKnock,
  bothPassed,
  hasBigGin,
  isDoubled,
  knockLimit,
  shownHands,
} from './rules';
import type { Seen } from './rules';

/** With this many picks left or fewer, the table counts them down. */
const FEW_PICKS = 4;

function meldingAt(t: Seen, seat: Seat): Melding {
  if (t.vars.knocker === NO_SEAT) return meldingOf(t.hands[seat]);
  return shownHands(t)[seat === t.vars.knocker ? 0 : 1];
}

function arrange(_hand: ReadonlyPile, t: Seen, seat: Seat): Card[][] {
  const { melds, laidOff, unmelded } = meldingAt(t, seat);
  return [...melds, laidOff, unmelded];
}

function worth(hand: ReadonlyPile, t: Seen, seat: Seat): string {
  const { laidOff, deadwood } = meldingAt(t, seat);
  if (seat === t.vars.knocker && deadwood === 0) return hand.size > 10 ? 'big gin' : 'gin';
  const after = laidOff.length > 0 ? ` after laying off ${cardsText(laidOff)}` : '';
  return `deadwood ${deadwood}${after}`;
}

function chanceToKnock(t: Seen): string | undefined {
  if (t.phase !== 'discarding' || t.turn !== t.seat) return undefined;
  if (hasBigGin(t)) return 'You have big gin! Type k to knock with all eleven cards.';
  const card = bestKnock(t);
  const deadwood = deadwoodOf(t.hand, card);
  if (deadwood > knockLimit(t)) return undefined;
  if (deadwood === 0) return `You have gin! Type k to discard ${cardText(card)} and knock.`;
  return `You can knock: k discards ${cardText(card)} and leaves ${deadwood} deadwood.`;
}

function stateOfPlay(t: Seen): string {
  const picks = t.deck.size - DEAD_CARDS;
  if (t.phase === 'offering') return `{You} may take ${cardText(t.vars.upcard)} or pass.`;
  if (t.phase === 'drawing' && bothPassed(t)) return 'You both passed, so {you} must pick.';
  if (picks === 0) return 'Last turn: with no knock, the round is void.';
  if (picks === 1) return 'One more card can be picked before the round is void.';
  return picks <= FEW_PICKS ? `${picks} more cards can be picked before the round is void.` : '';
}

/** The upcard is soon covered or taken, so what it settled stays on the table. */
function terms(t: Seen): Spot[] {
  if (!t.options.oklahoma) return [];
  const limit = knockLimit(t) > 0 ? `${knockLimit(t)} or less` : 'gin only';
  return [{ label: 'Knock', style: 'text', note: isDoubled(t) ? `${limit}, doubled` : limit }];
}

export const display: Display<Seen> = {
  arrange,
  worth,
  status: (t) => (t.roundOver ? '' : (chanceToKnock(t) ?? stateOfPlay(t))),
  middle: (t) => [
    { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
    { label: 'Discard', cards: t.discard, style: 'stack', click: 'hit' },
    ...terms(t),
  ],
};
