import type { Table } from './table';

/** Text that is the same for two tables of one round just when their positions are. */
export function positionKey({ piles, vars, phase, turn }: Table): string {
  const cards = piles.map((pile) => String.fromCharCode(...pile));
  return `${cards.join('\0')}\0${turn} ${phase} ${Object.values(vars).join()}`;
}
