import { parseCard, wordsOf } from '../../../cards/spelling';
import { listOf } from '../../language/english';
import type { Table } from '../../run/table';
import type { Definition } from '../contract';
import type { MenuEntry } from '../display';
import type { Layout } from '../layout';
import { LEVELS } from '../strategy';
import { checkCommand } from './command';
import { demand, demandFields, demandPhase } from './demand';

const MAX_COMMANDS = 100;
const GAME_FIELDS =
  'id title summary aliases version instructions names defaultLevel guide menu feats display dialogue strategy ' +
  'simulation deal commands simultaneous together windows winners endless startingScore patience refusesDeck';
const DISPLAY_FIELDS =
  'order arrange stake goal parting worth score role bet marked board ' +
  'status middle beside house runsOn';
const STRATEGY_FIELDS = 'easy normal hard policy evaluate solve explain review';

export function checkDefinition(game: Definition<Table>, layout: Layout | undefined): void {
  demand(layout, 'The first argument of defineGame() must come from defineTable().');
  demand(typeof game === 'object' && game, 'defineGame() needs the rules as its second argument.');
  demandFields('The game', game, GAME_FIELDS);
  const isId = typeof game.id === 'string' && /^[a-z0-9][a-z0-9-]{0,59}$/.test(game.id);
  demand(isId, 'The game needs an "id" of lower-case letters, digits and hyphens.');
  demand(typeof game.title === 'string' && game.title, 'The game needs a "title".');
  demand(typeof game.deal === 'function', 'The game needs a "deal" function.');
  const level = game.defaultLevel ?? 'normal';
  demand(LEVELS.includes(level), `"defaultLevel" must be ${listOf(LEVELS, 'or')}.`);
  checkExtras(game);
  const commands = Object.entries(game.commands ?? {});
  const { length } = commands;
  demand(length > 0 && length <= MAX_COMMANDS, `The game needs 1 to ${MAX_COMMANDS} "commands".`);
  for (const [name, command] of commands) checkCommand(name, command, game, layout);
  checkSpecialPhases(game, layout);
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

function checkExtras(game: Definition<Table>): void {
  const { aliases = [], names = [], summary = '', version = 1, display, strategy } = game;
  for (const [field, list] of Object.entries({ aliases, names })) {
    const isList = Array.isArray(list) && list.every((each) => typeof each === 'string');
    demand(isList, `"${field}" must be a list of names.`);
  }
  demand(typeof summary === 'string', '"summary" must be text.');
  demand(Number.isInteger(version) && version >= 1, '"version" must be a whole number from 1 up.');
  checkMenu(game.menu ?? {});
  demandFields('"display"', display ?? {}, DISPLAY_FIELDS);
  demandFields('"strategy"', strategy ?? {}, STRATEGY_FIELDS);
}

function checkMenu(menu: MenuEntry): void {
  demandFields('"menu"', menu, 'group picture');
  const { group = '', picture = [] } = menu;
  const isCard = (word: string): boolean => parseCard(word) !== undefined;
  const isPicture =
    typeof picture === 'string' ? wordsOf(picture).every(isCard) : Array.isArray(picture);
  demand(typeof group === 'string', 'The menu\'s "group" must be text.');
  demand(isPicture, `The menu's "picture" must be cards, as in 'AS KS QS', or a list of lines.`);
}
