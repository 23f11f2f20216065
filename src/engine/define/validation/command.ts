import type { Table } from '../../run/table';
import { MAX_ARGUMENT } from '../arguments';
import type { Takes } from '../arguments';
import { specOf } from '../command';
import type { Command, Definition, Parameter } from '../contract';
import type { Layout } from '../layout';
import { MAX_PARAMETERS } from '../packing';
import { demand, demandFields, demandPhase } from './demand';

const MAX_WORDS = 32;
const COMMAND_FIELDS =
  'help key phase takes arguments named rephrase from count endsWith asks suggest onEnter says ' +
  'ignores secret allow run';
const PARAMETER_FIELDS = 'takes optional from named suggest allow';

export function checkCommand(
  name: string,
  command: Command<Table>,
  { commands }: Definition<Table>,
  layout: Layout,
): void {
  const owner = `The command "${name}"`;
  demand(/^[a-z][a-z0-9-]*$/i.test(name), `${owner} must be named by a single word.`);
  demand(typeof command?.run === 'function', `${owner} needs a "run" function.`);
  demandFields(owner, command, COMMAND_FIELDS);
  const { key = [], phase = [], count = 1, endsWith } = command;
  const isKey = (each: unknown): boolean => typeof each === 'string' && /^[^\s,]+$/.test(each);
  demand([key].flat().every(isKey), `${owner} needs a "key" that is text without spaces.`);
  const { ignores = [] } = command;
  demand(Array.isArray(ignores) && ignores.every(isKey), `${owner} needs a list in "ignores".`);
  for (const each of [phase].flat()) demandPhase(owner, each, layout);
  if (command.arguments !== undefined) checkArguments(owner, command);
  else if (command.takes !== undefined) checkParameter(owner, command);
  demand(Number.isInteger(count) && count >= 1, `${owner} needs a "count" from 1 up.`);
  demand(!endsWith || endsWith in commands, `${owner} ends with "${endsWith}": no such command.`);
}

function checkArguments(owner: string, command: Command<Table>): void {
  const { arguments: parameters = [] } = command;
  const fits = Array.isArray(parameters) && parameters.length > 0;
  demand(
    fits && parameters.length <= MAX_PARAMETERS,
    `${owner} needs 1 to ${MAX_PARAMETERS} "arguments".`,
  );
  const clash = ['takes', 'from', 'named', 'suggest', 'count', 'endsWith'].find(
    (f) => f in command,
  );
  demand(!clash, `${owner} has "arguments", so it cannot also have "${clash}".`);
  for (const parameter of parameters) {
    demandFields(`${owner} has an argument that`, parameter ?? {}, PARAMETER_FIELDS);
    checkParameter(owner, parameter ?? {});
  }
  const { packing } = specOf(['', command], 0, []);
  const advice = 'Narrow a range, or make two commands.';
  demand(
    2 ** (packing?.bits ?? 0) <= MAX_ARGUMENT + 1,
    `${owner} has too many combinations of arguments. ${advice}`,
  );
}

function checkParameter(owner: string, { takes, named = {} }: Partial<Parameter<Table>>): void {
  const kinds = `'card', 'suit', 'rank', 'seat', { min, max } from 0 up, or a list of words`;
  demand(
    takes !== undefined && isTakes(takes),
    `${owner} may take ${kinds}, or piles from namePiles().`,
  );
  const isNamed = ([word, value]: [string, unknown]): boolean =>
    /^[a-z][a-z-]*$/.test(word) && typeof value === 'function';
  demand(
    Object.entries(named).every(isNamed),
    `${owner} needs a function for each lower-case word in "named".`,
  );
}

function isTakes(takes: Takes): boolean {
  if (typeof takes !== 'object' || !takes) return ['card', 'suit', 'rank', 'seat'].includes(takes);
  if ('names' in takes)
    return isTakes(takes.names) && new Set(takes.names).size === takes.names.length;
  if ('min' in takes) return takes.min >= 0 && takes.min <= takes.max && takes.max <= MAX_ARGUMENT;
  const isWord = (word: unknown): boolean => typeof word === 'string' && /^[^\s,]+$/.test(word);
  return takes.length > 0 && takes.length <= MAX_WORDS && takes.every(isWord);
}
