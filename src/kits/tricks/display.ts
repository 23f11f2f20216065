import type { Display, Spot } from '../../engine/define/display';
import { counted } from '../../text/english';
import { lastTrick } from './table';
import type { SeenTricks } from './table';

/** For `display.middle`: the trick, with the last one beside it, or in its place at the end. */
export function trickSpots(t: SeenTricks): Spot[] {
  const trick: Spot = { label: 'Trick', cards: t.trick, style: 'trick' };
  if (t.vars.tricks === 0) return [trick];
  const last: Spot = { label: 'Last trick', ...lastTrick(t) };
  return t.roundOver ? [last] : [trick, { ...last, style: 'text' }];
}

/** A whole display to start from: the trick, the last trick, and how many each seat has won. */
export const trickDisplay: Display<SeenTricks> = {
  order: { aces: 'high' },
  middle: trickSpots,
  beside(t, seat) {
    const won = t.vars.tricksWon[seat];
    return won > 0 ? [{ label: 'Won', note: counted(won, 'trick'), style: 'text' }] : [];
  },
};
