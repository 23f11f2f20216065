import type { CardPack } from '../../cards/pack';
import { listOf } from '../../text/english';
import { demand, demandFields, described, isObject } from '../errors';
import type { TableDefinition } from '../table/define-table';
import type { Layout } from '../table/layout';
import { valuesForRules } from '../table/options';
import type { Table } from '../table/table';
import { MAX_ARGUMENT } from './arguments';
import type { Takes } from './arguments';
import type { AnyTable, Command, Parameter } from './command';
import { MAX_PARAMETERS, SetPacking, specOf } from './command-spec';
import type { MenuEntry } from './display';
import type { Definition, Game } from './game';
import { isSets } from './sets';
import type { CardsCommand } from './sets';
import { withStaging } from './staging';
import { LEVELS } from './strategy';

/** Makes a game from its table and its rules. A game file exports the result as its default. */
export function defineGame<T extends AnyTable>(
  table: TableDefinition<T>,
  written: Definition<NoInfer<T>>,
): Game {
  const definition = written as unknown as Definition<Table>;
  const layout = table?.layout;
  checkDefinition(definition, layout);
  const {
    id,
    title,
    summary = '',
    aliases = [],
    version = 1,
    defaultLevel = 'normal',
  } = definition;
  const commands = Object.entries(withStaging(definition)).map((entry, index) =>
    specOf(entry, index, layout),
  );
  const isEndless: Game['isEndless'] = (options) =>
    definition.endless?.(valuesForRules(layout.options, options)) ??
    definition.winners === undefined;
  const about = { id, title, summary, aliases, version, defaultLevel, isEndless };
  return { ...about, seats: layout.seats, options: layout.options, layout, definition, commands };
}

const MAX_COMMANDS = 100;
const GAME_FIELDS =
  'id title summary aliases version instructions names defaultLevel guide menu feats display dialogue strategy ' +
  'format simulation decider deal sides commands simultaneous together windows staging winners endless startingScore patience refusesDeck';
const DISPLAY_FIELDS =
  'order arrange stake goal parting worth score role bet marked board ' +
  'status middle beside meld house runsOn';
const FORMAT_FIELDS = 'write writeMoves readBoard boardRules writeBoard layOut histories';
const STRATEGY_FIELDS = 'easy normal hard features policy evaluate solve explain remember review';

function checkDefinition(game: Definition<Table>, layout: Layout | undefined): void {
  demand(layout, 'The first argument of defineGame() must come from defineTable().');
  demand(typeof game === 'object' && game, 'defineGame() needs the rules as its second argument.');
  demandFields('The game', game, GAME_FIELDS);
  const isId = typeof game.id === 'string' && /^[a-z0-9][a-z0-9-]{0,59}$/.test(game.id);
  demand(isId, 'The game needs an "id" of lower-case letters, digits and hyphens.');
  demand(typeof game.title === 'string' && game.title, 'The game needs a "title".');
  demand(typeof game.deal === 'function', 'The game needs a "deal" function.');
  const isDecider = game.decider === undefined || typeof game.decider === 'function';
  demand(isDecider, '"decider" must be a function that returns the seat which plays for t.turn.');
  const level = game.defaultLevel ?? 'normal';
  demand(LEVELS.includes(level), `"defaultLevel" must be ${listOf(LEVELS, 'or')}.`);
  checkExtras(game, layout);
  const commands = Object.entries(game.commands ?? {});
  const { length } = commands;
  demand(length > 0 && length <= MAX_COMMANDS, `The game needs 1 to ${MAX_COMMANDS} "commands".`);
  for (const [name, command] of commands) checkCommand(name, command, game, layout);
  checkSpecialPhases(game, layout);
  checkSides(game);
}

function checkSides({ sides = {} }: Definition<Table>): void {
  const isSide = ([name, test]: [string, unknown]): boolean =>
    /^[a-z][a-z0-9]*$/i.test(name) && typeof test === 'function';
  const example = '{ makers: (t, seat) => seat === t.vars.maker }';
  const fits = isObject(sides) && Object.entries(sides).every(isSide);
  demand(fits, `"sides" must have a one-word name and a test for each side, as in ${example}.`);
}

function checkSpecialPhases(game: Definition<Table>, layout: Layout): void {
  const { simultaneous = {}, together = [], windows = {}, commands } = game;
  for (const phase of Object.keys(simultaneous)) demandPhase('"simultaneous"', phase, layout);
  for (const phase of [together].flat()) demandPhase('"together"', phase, layout);
  for (const [phase, name = ''] of Object.entries(windows)) {
    demandPhase('"windows"', phase, layout);
    const { takes, arguments: several, phase: offeredIn = phase, run } = commands[name] ?? {};
    const fits = run !== undefined && !takes && !several && [offeredIn].flat().includes(phase);
    demand(fits, `The window "${phase}" needs a command of that phase that takes no argument.`);
  }
}

function checkExtras(game: Definition<Table>, { pack, seats }: Layout): void {
  const { aliases = [], summary = '', version = 1, display, strategy } = game;
  const names = typeof game.names === 'function' ? game.names(seats.initial) : (game.names ?? []);
  for (const [field, list] of Object.entries({ aliases, names })) {
    const isList = Array.isArray(list) && list.every((each) => typeof each === 'string');
    demand(isList, `"${field}" must be a list of names.`);
  }
  demand(typeof summary === 'string', '"summary" must be text.');
  demand(Number.isInteger(version) && version >= 1, '"version" must be a whole number from 1 up.');
  checkMenu(game.menu ?? {}, pack);
  demandFields('"display"', display ?? {}, DISPLAY_FIELDS);
  demandFields('"strategy"', strategy ?? {}, STRATEGY_FIELDS);
  demandFields('"format"', game.format ?? {}, FORMAT_FIELDS);
}

function checkMenu(menu: MenuEntry, pack: CardPack): void {
  demandFields('"menu"', menu, 'group picture');
  const { group = '', picture = [] } = menu;
  const isCard = (word: string): boolean => pack.parseCard(word) !== undefined;
  const isPicture =
    typeof picture === 'string' ? pack.wordsOf(picture).every(isCard) : Array.isArray(picture);
  demand(typeof group === 'string', 'The menu\'s "group" must be text.');
  demand(isPicture, `The menu's "picture" must be cards, as in 'AS KS QS', or a list of lines.`);
}

const MAX_WORDS = 32;
/** The generator draws from no wider a range. */
const MAX_NUMBER = 2 ** 31 - 2;
const COMMAND_FIELDS =
  'help key phase takes arguments named rephrase from count endsWith asks suggest onEnter says ' +
  'ignores terms orElse settles secret ranking allow run';
const SET_FIELDS =
  'help key phase takes first piles alike rephrase from says ignores secret allow run';
const PARAMETER_FIELDS = 'takes optional mayGoUnsaid from named suggest allow';

function checkCommand(
  name: string,
  command: Command<Table>,
  { commands }: Definition<Table>,
  layout: Layout,
): void {
  const owner = `The command "${name}"`;
  demand(/^[a-z][a-z0-9-]*$/i.test(name), `${owner} must be named by a single word.`);
  demand(typeof command?.run === 'function', `${owner} needs a "run" function.`);
  demandFields(owner, command, isSets(command.takes) ? SET_FIELDS : COMMAND_FIELDS);
  const { key = [], phase = [], count = 1, endsWith } = command;
  const isKey = (each: unknown): boolean => typeof each === 'string' && /^[^\s,]+$/.test(each);
  demand([key].flat().every(isKey), `${owner} needs a "key" that is text without spaces.`);
  const { ignores = [] } = command;
  demand(Array.isArray(ignores) && ignores.every(isKey), `${owner} needs a list in "ignores".`);
  for (const each of [phase].flat()) demandPhase(owner, each, layout);
  if (command.arguments !== undefined) checkArguments(owner, command, layout);
  else if (isSets(command.takes)) checkSets(owner, command as never, layout);
  else if (command.takes !== undefined) checkParameter(owner, command);
  demand(Number.isInteger(count) && count >= 1, `${owner} needs a "count" from 1 up.`);
  demand(!endsWith || endsWith in commands, `${owner} ends with "${endsWith}": no such command.`);
}

function checkArguments(owner: string, command: Command<Table>, layout: Layout): void {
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
  const { packing } = specOf(['', command], 0, layout);
  const advice = 'Narrow a range, or make two commands.';
  demand(
    2 ** (packing?.bits ?? 0) <= MAX_ARGUMENT + 1,
    `${owner} has too many combinations of arguments. ${advice}`,
  );
}

function checkSets(owner: string, command: CardsCommand<Table>, { pack }: Layout): void {
  const { takes, first, piles } = command;
  const isNamed = piles === undefined || Array.isArray(piles?.names);
  demand(isNamed, `${owner} needs "piles" that come from namePiles().`);
  demand(!(piles && command.alike), `${owner} has "piles", so no cards are "alike".`);
  if (first !== undefined) {
    demandFields(`${owner} has a "first" that`, first, 'takes from allow');
    checkParameter(owner, first);
  }
  const { min, max } = takes;
  const isRange = Number.isInteger(min) && min >= 0 && max >= Math.max(1, min);
  demand(isRange, `${owner} cannot take from ${described(min)} to ${described(max)} cards.`);
  const { most } = new SetPacking(command, pack).numbering;
  const fits = min <= most && (max <= most || max === Infinity);
  demand(fits, `${owner} can take at most ${most} cards in one move.`);
}

function checkParameter(owner: string, { takes, named = {} }: Partial<Parameter<Table>>): void {
  const kinds = `'card', 'suit', 'rank', 'seat', { min, max } from 0 up, or a list of words`;
  demand(
    takes !== undefined && isTakes(takes),
    `${owner} may take ${kinds}, or piles from namePiles(). For several cards, see cardsCommand().`,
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
  if ('min' in takes) return takes.min >= 0 && takes.min <= takes.max && takes.max <= MAX_NUMBER;
  const isWord = (word: unknown): boolean => typeof word === 'string' && /^[^\s,]+$/.test(word);
  return takes.length > 0 && takes.length <= MAX_WORDS && takes.every(isWord);
}

function demandPhase(owner: string, phase: string, { phases }: Layout): void {
  const complaint = `${owner} names the phase "${phase}", but the table has ${listOf(phases)}.`;
  demand(phases.includes(phase), complaint);
}
