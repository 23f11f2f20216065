import { MAX_HIDDEN_PILES } from '../../knowledge/memory';
import { listOf } from '../../language/english';
import { Table } from '../../run/table';
import { MAX_SEATS } from '../arguments';
import { PILE_KINDS, countHiddenPiles, teamsAt } from '../layout';
import type { Layout, PileKind } from '../layout';
import { demand, demandFields } from './demand';

const TABLE_FIELDS = 'seats teams phases pack piles vars lasting options lowScoreWins keepsCards';

export function checkLayout(layout: Layout, spec: object): void {
  const { min, max, initial } = layout.seats;
  const inOrder = min >= 1 && min <= initial && initial <= max && max <= MAX_SEATS;
  const seats = `a number or [fewest, most], within 1 to ${MAX_SEATS}`;
  demand(inOrder && [min, max, initial].every(Number.isInteger), `"seats" must be ${seats}.`);
  demandFields('The table', spec, TABLE_FIELDS);
  const { phases, teams } = layout;
  if (typeof teams !== 'function') teamsAt(layout, min, {});
  demand(Array.isArray(phases) && phases.length > 0, '"phases" must be a list of names.');
  for (const [name, option] of Object.entries(layout.options)) {
    const makers = 'flag(), int(), decimal(), oneOf(), intList() or intPerSeat()';
    demand(typeof option?.parse === 'function', `Make the option "${name}" with ${makers}.`);
  }
  for (const [name, value] of Object.entries({ ...layout.vars, ...layout.lasting })) {
    const kinds = 'a number, boolean or string, a list of them, or perSeat()';
    demand(isFlat(value), `The variable "${name}" must be ${kinds}.`);
  }
  checkPiles(layout);
}

function isFlat(value: unknown): boolean {
  const isScalar = (each: unknown): boolean => /number|boolean|string/.test(typeof each);
  if (Array.isArray(value)) return value.every(isScalar);
  return isScalar(value) || isScalar((value as { perSeat?: unknown } | null)?.perSeat);
}

/** Has the names that no pile may take. */
let bareTable: Table | undefined;

function checkPiles(layout: Layout): void {
  const nothing = { teams: 1, piles: {}, vars: {}, lasting: {}, pack: () => ({ decks: 0 }) };
  bareTable ??= new Table({ ...layout, ...nothing }, { players: 1, rules: {} });
  for (const [name, kind] of Object.entries(layout.piles)) {
    demand(!(name in bareTable), `The table already has a "${name}". Rename that pile.`);
    demand(isPileKind(kind), `The pile "${name}" must be ${listOf(PILE_KINDS, 'or')}.`);
  }
  const hidden = countHiddenPiles(layout, layout.seats.max);
  const limit = `at most ${MAX_HIDDEN_PILES} piles that are not face up, with the deck and hands`;
  demand(hidden <= MAX_HIDDEN_PILES, `A table may have ${limit}, not ${hidden}.`);
}

function isPileKind(kind: PileKind): boolean {
  if (typeof kind === 'string') return PILE_KINDS.includes(kind);
  return ['faceUp', 'faceDown'].includes(kind?.[0]) && Number.isInteger(kind[1]);
}
