import { demand, demandFields } from '../../engine/errors';
import type { Table } from '../../engine/table/table';
import type { PileRules } from './place';

// Game files are loaded without type-checking, so their shape is checked here.

const TABLEAU_FIELDS = 'deal piles commands score goal automatic unseenInDeck dealNumber';
const PILE_FIELDS = 'name starts builds runs keeps bySuit under longest inUse';

interface Declared {
  readonly piles?: object;
  readonly score?: unknown;
  readonly goal?: unknown;
}

export function checkTableau(declared: Declared): void {
  demandFields('The tableau', declared ?? {}, TABLEAU_FIELDS);
  const { piles = {}, score, goal } = declared ?? {};
  demand(Object.keys(piles).length > 0, 'The tableau needs "piles".');
  const isScored = typeof score === 'function' && typeof goal === 'number';
  demand(isScored, 'The tableau needs a "score" function and a "goal".');
  for (const [field, rules] of Object.entries(piles)) checkPile(`The pile "${field}"`, rules ?? {});
}

function checkPile(owner: string, rules: Partial<PileRules<Table>>): void {
  demandFields(owner, rules, PILE_FIELDS);
  const isName = typeof rules.name === 'string' && /^[a-z\d]+$/.test(rules.name);
  demand(isName, `${owner} needs a "name" of lower-case letters or digits.`);
  for (const field of ['builds', 'runs'] as const) {
    const { rule = '', fits } = rules[field] ?? {};
    const isSound = rules[field] === undefined || (rule !== '' && typeof fits === 'function');
    demand(isSound, `${owner} needs "${field}" to be { rule, fits }.`);
  }
}
