import { counted, teamOf } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import { CONTESTS, SEVEN_OF_COINS, wonBy } from './rules';
import type { Seen } from './rules';

/** Partners pool their cards, so these are shown once, at the viewer or at the first of the rivals. */
function beside(t: Seen, seat: Seat): Spot[] {
  const [team, cards] = [teamOf(t, seat), wonBy(t, seat)];
  if (cards.length === 0 || seat !== (team.includes(t.seat) ? t.seat : team[0])) return [];
  const sweeps = team.reduce((sum, each) => sum + t.vars.sweeps[each], 0);
  const prime = CONTESTS['the best prime'](cards);
  const parts = [
    counted(cards.length, 'card'),
    counted(CONTESTS['most coins'](cards), 'coin') +
      (cards.includes(SEVEN_OF_COINS) ? ' with the seven' : ''),
    prime > 0 && `prime ${prime}`,
    sweeps > 0 && counted(sweeps, 'sweep'),
  ];
  return [{ label: 'Won', note: parts.filter(Boolean).join(', '), style: 'text' }];
}

export const display: Display<Seen> = {
  order: { by: 'rank' },
  status: (t) => (t.roundOver ? '' : 'Ace 1, jack (J) 8, knight (N) 9, king (K) 10.'),
  middle: (t) => [
    { label: 'Deck', cards: t.deck, style: 'stack' },
    { label: 'Table', cards: t.middle },
  ],
  beside,
};
