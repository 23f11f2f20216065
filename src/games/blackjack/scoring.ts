import { dealerHasBlackjack, hasBlackjack, totalOf } from './table';
import type { Seen } from './table';

type Outcome = 'won' | 'lost' | 'push' | 'bust' | 'blackjack' | 'surrendered';

export const BLACKJACK_PAYS = { '3:2': 1.5, '6:5': 1.2, '1:1': 1 };

/** Tenths have no exact binary form, so every sum of chips is rounded back to them. */
export function exact(chips: number): number {
  return Math.round(chips * 10) / 10;
}

export function insuranceCost(t: Seen): number {
  return t.lasting.lastBet / 2;
}

/** The chips that are not at stake in this round. */
export function spareChips(t: Seen): number {
  if (t.options['flat-bets']) return Infinity;
  let spare = t.scores[0] - (t.vars.insured ? insuranceCost(t) : 0);
  for (let box = 0; box < t.vars.boxes; box++) spare -= t.vars.bets[box];
  return exact(spare);
}

export function isBroke(t: Seen): boolean {
  return t.scores[0] < 1 && !t.options['flat-bets'];
}

export function outcomeOf(t: Seen, box: number): Outcome {
  const total = t.vars.totals[box];
  if (t.vars.surrendered) return 'surrendered';
  if (total > 21) return 'bust';
  if (hasBlackjack(t)) return dealerHasBlackjack(t) ? 'push' : 'blackjack';
  const dealer = totalOf(t.house);
  if (dealer > 21 || total > dealer) return 'won';
  return total === dealer ? 'push' : 'lost';
}

/** What one hand gains or, if negative, loses. */
export function winningsOf(t: Seen, box: number): number {
  const outcome = outcomeOf(t, box);
  const bet = t.vars.bets[box];
  if (outcome === 'won') return bet;
  if (outcome === 'push') return 0;
  if (outcome === 'blackjack') return exact(bet * BLACKJACK_PAYS[t.options.payout]);
  return outcome === 'surrendered' ? -bet / 2 : -bet;
}

export function insuranceWinnings(t: Seen): number {
  if (!t.vars.insured) return 0;
  return insuranceCost(t) * (dealerHasBlackjack(t) ? 2 : -1);
}
