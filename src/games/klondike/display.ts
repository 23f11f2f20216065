import { cardsIn, columnSpots, counted } from '../../authoring';
import type { Display, Spot } from '../../authoring';
import { STANDARD, passesIn, paysForPasses } from './rules';
import type { Seen } from './rules';

function topRow(t: Seen): (Spot | null)[] {
  return [
    { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
    { label: 'Waste', cards: t.waste, style: 'stack', spread: Number(t.options.draw) },
    null,
    ...t.home.map((cards): Spot => ({ label: 'Home', cards, style: 'stack' })),
  ];
}

/** "$13", "-$52" */
const dollars = (amount: number): string => `${amount < 0 ? '-' : ''}$${Math.abs(amount)}`;

function score({ options: { scoring }, scores: [points], home }: Seen): string {
  if (scoring === 'off') return `${counted(cardsIn(home), 'card')} home`;
  return scoring === 'vegas' ? dollars(points) : counted(points, 'point');
}

function status({ vars, options, deck, waste }: Seen): string {
  const passes = passesIn(options);
  const canTurnOver = deck.size === 0 && waste.size > 0 && vars.pass !== passes;
  const time = passes > 0 ? `Time ${vars.pass} of ${passes} through the deck.` : '';
  const cost = `Turning the waste over costs ${STANDARD.pass} points.`;
  return canTurnOver && paysForPasses(options) ? `${time} ${cost}`.trim() : time;
}

export const display: Display<Seen> = { middle: (t) => [topRow(t), columnSpots(t)], score, status };
