import { RANKS, SUITS } from '../../../cards/card';
import type { Pack } from '../../../cards/deck';
import { MAX_HIDDEN_PILES } from '../../knowledge/memory';
import { listOf } from '../../language/english';
import { Table } from '../../run/table';
import { MAX_SEATS } from '../arguments';
import { described } from '../caller-checks';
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

export function checkPack(pack: Pack): Pack {
  const isObject = typeof pack === 'object' && pack !== null && !Array.isArray(pack);
  demand(isObject, `"pack" must be an object, like { decks: 2 }, not ${described(pack)}.`);
  demandFields('"pack"', pack, 'decks jokers ranks suits');
  const { decks = 1, jokers = 0, ranks = RANKS, suits = SUITS } = pack;
  for (const [field, count] of Object.entries({ decks, jokers })) {
    const complaint = `The pack's "${field}" must be a whole number from 0 up, not ${described(count)}.`;
    demand(Number.isInteger(count) && count >= 0, complaint);
  }
  demandAmong('ranks', ranks, RANKS, 'ACE (1), 2 to 10, JACK (11), QUEEN (12) and KING (13)');
  demandAmong('suits', suits, SUITS, 'CLUBS (0), DIAMONDS (1), HEARTS (2) and SPADES (3)');
  return pack;
}

function demandAmong(field: string, given: unknown, all: readonly number[], names: string): void {
  const valid = `The ${field} are ${names}.`;
  const owner = `The pack's "${field}"`;
  demand(Array.isArray(given), `${owner} must be a list, not ${described(given)}. ${valid}`);
  const stray = given.findIndex((each) => !all.includes(each));
  demand(stray < 0, `${owner} cannot include ${described(given[stray])}. ${valid}`);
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
